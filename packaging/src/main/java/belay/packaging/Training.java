package belay.packaging;

import belay.packaging.rehearsal.Rehearsal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Fills the JVM's ahead-of-time caches by giving the new image a small task, once without a window
 * and once in it. They are made anew for every image; a JVM that cannot use one starts more slowly.
 */
record Training(Build build) {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** Their loops may meet gigabytes, so training must not tie them to the first compiler. */
  private static final List<String> BULK =
      List.of(
          "belay.core.output.LineEnds",
          "belay.core.secret.Mask*",
          "belay.core.workspace.*",
          "com.sun.crypto.provider.*",
          "java.nio.Buffer",
          "java.nio.ByteBuffer",
          "java.nio.DirectByteBuffer",
          "jdk.internal.misc.ScopedMemoryAccess",
          "sun.security.provider.*");

  /** What most projects have. */
  private static final Map<String, String> PROJECT =
      Map.of(
          ".git/HEAD",
          "ref: refs/heads/main\n",
          ".git/config",
          "[core]\n",
          ".gitignore",
          "*.log\n/build/\n",
          "AGENTS.md",
          "Be brief.\n",
          ".agents/skills/check/SKILL.md",
          "---\nname: check\ndescription: Checks.\n---\nCheck.\n");

  private static final String SETTINGS =
      """
      {"provider": {"api": "chat", "base_url": "URL", "model": "m"}, "mode": "full"}
      """;
  private static final String KEYS =
      """
      {"keys": {"URL": {"type": "Saved", "secret": "no-key-at-all"}}}
      """;

  void run() throws IOException, InterruptedException {
    for (var file : PROJECT.entrySet()) {
      Tools.write(home().resolve("project").resolve(file.getKey()), file.getValue());
    }
    // A run with a hosted model begins with TLS. A window's first frame is better off without it.
    var tls = SelfSigned.make(home());
    try (var model = TrainingModel.overTls(tls.server())) {
      setUp(model);
      train("run", withoutWindow(model), Map.of("SSL_CERT_FILE", tls.certificate().toString()));
    }
    try (var model = TrainingModel.plain()) {
      setUp(model);
      train("window", withWindow(), Map.of());
    }
  }

  private void setUp(TrainingModel model) throws IOException {
    Tools.write(home().resolve("config/settings.json"), SETTINGS.replace("URL", model.url()));
    Tools.write(home().resolve("config/keys.json"), KEYS.replace("URL", model.url()));
  }

  /**
   * What was hottest here is compiled at once by the first compiler, in the form that counts calls,
   * and so reaches the second only if it stays hot long after the start.
   */
  private List<String> withWindow() {
    var arguments =
        new ArrayList<>(List.of("-XX:TieredStopAtLevel=2", "-XX:CompileThresholdScaling=5"));
    if (build.platform() == Platform.LINUX && System.getenv("DISPLAY") == null) {
      arguments.add("-Dglass.platform=Headless");
    }
    arguments.addAll(List.of("--module", OneModule.NAME + "/" + Rehearsal.class.getName(), "."));
    return arguments;
  }

  /**
   * The JVM compiles a method as it was compiled in training, and sooner. So a step soon runs in
   * the plain code of the first compiler, and the second is left for the loops over large inputs.
   */
  private static List<String> withoutWindow(TrainingModel model) throws InterruptedException {
    var arguments = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
    BULK.forEach(classes -> arguments.add("-XX:CompileCommand=exclude," + classes + "::*"));
    arguments.addAll(List.of("--module", Image.MAIN, "run", "--json"));
    arguments.addAll(List.of("--mode", hasSandbox() ? "auto" : "full", "--network", "-C", "."));
    arguments.addAll(List.of("--base-url", model.url() + "/v1", "--model", "m", "Train"));
    return arguments;
  }

  /** Without one, Auto would refuse the commands. */
  private static boolean hasSandbox() throws InterruptedException {
    try {
      return new ProcessBuilder("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true")
              .start()
              .waitFor()
          == 0;
    } catch (IOException _) {
      return false;
    }
  }

  private Path home() {
    return build.work().resolve("training");
  }

  private void train(String name, List<String> arguments, Map<String, String> variables)
      throws IOException, InterruptedException {
    Path cache = build.app().resolve(name + ".aot");
    Path log = home().resolve(name + ".log");
    var command = new ArrayList<>(List.of(build.java().toString(), "-XX:AOTCacheOutput=" + cache));
    command.addAll(Image.JAVA_OPTIONS);
    command.addAll(arguments);
    var builder =
        new ProcessBuilder(command)
            .directory(Files.createDirectories(home().resolve("project")).toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().keySet().removeIf(variable -> variable.matches(".*JAVA.*_OPTIONS"));
    builder.environment().put("BELAY_HOME", home().toString());
    builder.environment().putAll(variables);
    Process process = builder.start();
    try {
      if (!process.waitFor(PATIENCE) || process.exitValue() != 0 || Files.notExists(cache)) {
        throw new IOException("Training made no " + cache + ":\n" + Files.readString(log));
      }
    } finally {
      process.destroyForcibly();
    }
  }
}
