package belay.core.process.linux;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.core.process.Boundary;
import belay.core.process.Boundary.Access;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.host.Host;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class BubblewrapTest {
  private final Map<String, String> variables =
      new HashMap<>(Map.of("PATH", System.getenv("PATH")));
  private final Host host = Host.current(Map.copyOf(variables));

  @TempDir Path project;
  @TempDir Path writable;
  @TempDir Path readOnly;
  private Launcher launcher;

  @BeforeEach
  void open() throws Exception {
    launcher = host.launcher().call();
    assumeTrue(host.sandbox().trouble().isEmpty(), "no sandbox works here");
  }

  @AfterEach
  void close() {
    launcher.close();
  }

  @Test
  void socketsThatComeAndGoStopNoCommandAndAreNeverReplaced() throws Exception {
    var serving = new AtomicBoolean(true);
    Path steady = writable.resolve("steady");
    try (var _ = listen(steady);
        var threads = Executors.newSingleThreadExecutor()) {
      Future<?> service =
          threads.submit(
              () -> {
                while (serving.get()) {
                  openAndRemoveSockets();
                }
                return true;
              });
      try {
        for (int i = 0; i < 80; i++) {
          assertThat(run("test -S " + steady + " || echo hidden")).isEqualTo("hidden\n");
        }
      } finally {
        serving.set(false);
      }
      service.get();
    }
    assertThat(writable.toFile().list()).containsExactly("steady");
    assertThat(readOnly).isEmptyDirectory();
  }

  /** It fails if anything else has taken one of its names. */
  private void openAndRemoveSockets() throws Exception {
    Path folder = Files.createDirectory(writable.resolve("folder"));
    List<Path> sockets = List.of(writable.resolve("s"), readOnly.resolve("s"), folder.resolve("s"));
    try (var _ = listen(sockets.get(0));
        var _ = listen(sockets.get(1));
        var _ = listen(sockets.get(2))) {
      Thread.sleep(1);
      for (Path socket : sockets) {
        Files.delete(socket);
      }
    }
    Files.delete(folder);
    Thread.sleep(1);
  }

  @Test
  void theCommandsOwnSocketsWork() throws IOException {
    String script =
        """
        import socket
        server = socket.socket(socket.AF_UNIX); server.bind("%1$s/own"); server.listen()
        socket.socket(socket.AF_UNIX).connect("%1$s/own")
        a, b = socket.socketpair(); a.send(b"paired"); print(b.recv(6).decode())
        """
            .formatted(writable);
    assertThat(run("python3 -c '" + script + "'")).isEqualTo("paired\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nothingRunsBeforeSocketsAreHiddenAndTheGateLeavesNoTrace(boolean startUpFile)
      throws IOException {
    Path socket = writable.resolve("service");
    String look = "test -S " + socket + " || echo hidden\n";
    String file = Files.writeString(project.resolve("start-up"), look).toString();
    if (startUpFile) {
      variables.put("BASH_ENV", file);
    }
    try (var _ = listen(socket)) {
      assertThat(run(look + "echo \"[$BASH_ENV]\" $(ls /proc/self/fd)"))
          .isEqualTo((startUpFile ? "hidden\nhidden\n[" + file : "hidden\n[") + "] 0 1 2 3\n");
    }
  }

  private static ServerSocketChannel listen(Path socket) throws IOException {
    return ServerSocketChannel.open(StandardProtocolFamily.UNIX)
        .bind(UnixDomainSocketAddress.of(socket));
  }

  private String run(String text) throws IOException {
    var command = new Command(text, project, variables, false, project.resolve("script"));
    var boundary = new Boundary(Map.of(writable, Access.WRITE), project, false);
    var printed = new StringBuilder();
    try (ProcessTree tree = host.sandbox().start(launcher, command, boundary)) {
      Outcome outcome = tree.awaitShell(bytes -> printed.append(UTF_8.decode(bytes)));
      assertThat(outcome).as("%s", printed).isEqualTo(new Outcome.Exited(0));
      assertThat(tree.awaitEmpty(_ -> {}, Duration.ofMinutes(1))).isTrue();
    }
    return printed.toString();
  }
}
