package belay.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.app.settings.Home;
import belay.app.settings.Provider;
import belay.app.support.Answer;
import belay.app.support.Belay;
import belay.app.support.ChatServer;
import belay.app.support.Desktop;
import belay.app.support.LlamaServer;
import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged Belay: its launcher, its caches, its runtime and its window. */
class ImageTest {
  private static final Path IMAGE = Path.of("../dist/belay").toAbsolutePath();
  private static final Path LAUNCHER = IMAGE.resolve("bin/belay");

  /** Makes Java stop if it cannot use its cache. */
  private static final String CACHE_OR_NOTHING = "-XX:AOTMode=on";

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir Path scratch;
  @AutoClose private Belay belay;

  @BeforeEach
  void findImage() throws IOException {
    belay = new Belay(scratch, List.of(LAUNCHER.toString()));
    belay.setVariable("BELAY_JAVA_OPTIONS", CACHE_OR_NOTHING);
    assumeTrue(Files.isExecutable(LAUNCHER), "No Linux image: make one with mvn -Pimage.");
  }

  @Test
  void takesTheSlowBuildToItsEnd() throws Exception {
    try (var llama = LlamaServer.start(scratch)) {
      var result = run(llama, "--yes", "Build it");
      assertThat(result.status()).as(result.err()).isZero();
      assertThat(result.err())
          .containsSubsequence("job j1: running", "job j1: completed")
          .doesNotContain("j2", "WARNING");
      assertThat(result.out().lines()).endsWith("The build is done.");
    }
  }

  @Test
  void explainsTheServersRealRefusals() throws Exception {
    try (var llama = LlamaServer.start(scratch, "-c", "512", "--api-key", "the-right-key")) {
      belay.setVariable("OPENAI_API_KEY", "a-wrong-key");
      assertThat(run(llama, "Build it").err()).contains("refused the key");
      belay.setVariable("OPENAI_API_KEY", "the-right-key");
      assertThat(run(llama, "Build it").err()).contains("does not fit the context window");
    }
  }

  @Test
  void needsNoLocaleAndLeavesCommandsTheUsersEnvironment() throws Exception {
    // The shell writes the accents, because this JVM may have no locale either.
    String script =
        """
        name=$(printf 'caf\\303\\251'); mkdir "$name"; cd "$name"; ln -s "$0" linked
        ./linked "$@" "$name"; cd ..; rm -r "$name"
        """;
    belay = new Belay(scratch, List.of("sh", "-c", script, LAUNCHER.toString()));
    belay.setVariable("JDK_JAVA_OPTIONS", "-XX:+UseG1GC");
    belay.setVariable("JAVA_TOOL_OPTIONS", "-XX:+UseZGC");
    try (var server = new ChatServer()) {
      server.then(
          Answer.shell(
              "pwd; echo \"[$LC_ALL|$JDK_JAVA_OPTIONS|$JAVA_TOOL_OPTIONS|${!BELAY_USER*}]\"", 30),
          Answer.text("Yes."));
      var result = belay.run("run", "--base-url", server.baseUrl(), "--model", "m", "--yes");
      assertThat(result.out().lines()).as(result.err()).containsExactly("Yes.");
      assertThat(server.requests().getFirst().last()).isEqualTo("café");
      assertThat(server.requests().getLast().last())
          .contains("/café", "[|-XX:+UseG1GC|-XX:+UseZGC|]");
    }
  }

  @Test
  void takesAClosedInputForAnEmptyOne() throws Exception {
    belay = new Belay(scratch, List.of("sh", "-c", "\"$0\" \"$@\" <&-", LAUNCHER.toString()));
    assertThat(belay.run("run", "-").err()).contains("The prompt is empty.");
  }

  @Test
  void keepsItsCachesWhenCopiedAndKnowsWhereItIs() throws Exception {
    Path copy = scratch.toRealPath().resolve("a copy");
    assertThat(new ProcessBuilder("cp", "-R", "" + IMAGE, "" + copy).start().waitFor()).isZero();
    belay = new Belay(scratch, List.of(copy.resolve("bin/belay").toString()));
    belay.setVariable("BELAY_JAVA_OPTIONS", CACHE_OR_NOTHING + " -XshowSettings:properties");

    var version = belay.run("--version");
    assertThat(version.out()).startsWith("Belay ");
    assertThat(version.err()).contains("belay.image = " + copy + "\n");
    var window = belay.run();
    assertThat(window.status()).isOne();
    assertThat(window.err()).contains("Cannot open a window", "belay run");
  }

  @Test
  void leavesNoProcessWhenKilled() throws Exception {
    try (var server = new ChatServer()) {
      server.then(Answer.shell("sleep 600 & echo $! >p; mv p pid; wait", 60));
      var running =
          belay.start("", "run", "--base-url", server.baseUrl(), "--model", "m", "--yes", "Go");
      Path pid = belay.project().resolve("pid");
      await().atMost(PATIENCE).until(() -> Files.exists(pid));
      var sleep = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
      running.process().destroyForcibly();
      await().atMost(PATIENCE).until(() -> sleep.info().command().isEmpty());
    }
  }

  @Test
  void namesItsLibrariesWithTheirLicences() {
    assertThat(IMAGE.resolve("THIRD-PARTY.txt"))
        .content()
        .contains("info.picocli:picocli", "Apache License", "SIL OPEN FONT LICENSE");
  }

  @Test
  void takesATaskInItsWindow() throws Exception {
    try (var desktop = Desktop.start();
        var server = new ChatServer()) {
      server.then(Answer.shell("echo $((6 * 7))", 30), Answer.text("Yes."));
      Home.under(belay.home())
          .settings()
          .update(it -> it.withProvider(provider(server)).withMode(Mode.FULL));
      belay.setVariable("DISPLAY", desktop.display());
      var running = belay.start("", ".");

      // This class is the one that the desktop entry names.
      String window = desktop.xdotool("search", "--sync", "--onlyvisible", "--class", "^belay$");
      desktop.xdotool("windowfocus", "--sync", window, "type", "Count");
      desktop.xdotool("key", "Return");
      await()
          .atMost(PATIENCE)
          .untilAsserted(
              () -> assertThat(server.requests()).anyMatch(it -> it.last().contains("42")));
      assertThat(running.err()).content().doesNotContain("WARNING:", "SEVERE", "Exception");
      running.process().destroy();
      running.end();
    }
  }

  private static Provider provider(ChatServer server) {
    return new Provider(Endpoint.Api.CHAT, server.baseUrl(), "m");
  }

  private Belay.Result run(LlamaServer llama, String... more) throws Exception {
    var arguments =
        new ArrayList<>(List.of("run", "--base-url", llama.baseUrl(), "--model", "tiny"));
    arguments.addAll(List.of(more));
    return belay.run(arguments.toArray(String[]::new));
  }
}
