package belay.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.Main;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts Belay as a process of its own, with a scratch home and project, no locale and no key. */
public final class Belay implements AutoCloseable {
  public record Result(int status, String out, String err) {}

  public record Running(Process process, Path out, Path err) {
    public Result end() throws IOException, InterruptedException {
      return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
    }
  }

  private final Path scratch;
  private final List<String> launcher;
  private final Map<String, String> environment = new HashMap<>();
  private final List<Process> started = new ArrayList<>();

  public Belay(Path scratch, List<String> launcher) throws IOException {
    this.scratch = scratch.toRealPath();
    this.launcher = launcher;
    Files.createDirectories(project());
    environment.put("PATH", System.getenv("PATH"));
    environment.put("HOME", scratch.toString());
    environment.put("BELAY_HOME", home().toString());
  }

  /**
   * The image that BELAY_LAUNCHER names, as in .ci/run, or else the classes, which start slowly.
   */
  public static List<String> launcher() {
    String image = System.getenv("BELAY_LAUNCHER");
    return image == null ? classes() : List.of(image);
  }

  /** The launcher for the classes under test. */
  public static List<String> classes(String... javaOptions) {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(javaOptions));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    return command;
  }

  public Path home() {
    return scratch.resolve("home");
  }

  public Path project() {
    return scratch.resolve("project");
  }

  public void setVariable(String name, String value) {
    environment.put(name, value);
  }

  public Result run(String... arguments) throws IOException, InterruptedException {
    return start("", arguments).end();
  }

  public Running start(String input, String... arguments) throws IOException {
    var command = new ArrayList<>(launcher);
    command.addAll(List.of(arguments));
    Path out = Files.createTempFile(scratch, "out", "");
    Path err = Files.createTempFile(scratch, "err", "");
    var builder = new ProcessBuilder(command).directory(project().toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    started.add(process);
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    return new Running(process, out, err);
  }

  @Override
  public void close() {
    started.forEach(Process::destroy);
  }
}
