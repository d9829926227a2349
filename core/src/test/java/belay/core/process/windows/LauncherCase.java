package belay.core.process.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.process.Command;
import belay.core.process.ProcessTree;
import belay.core.process.Program;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a launcher of cmd.exe, and tells which {@link Actor}s are alive. */
abstract class LauncherCase {
  static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path folder;
  final Map<String, String> variables = new HashMap<>(System.getenv());
  final List<ProcessTree> trees = new ArrayList<>();
  private final List<CompletableFuture<Outcome>> followed = new ArrayList<>();
  final Printed printed = new Printed();
  private WindowsLauncher launcher;

  @BeforeEach
  void open() {
    variables.put("CLASSPATH", System.getProperty("java.class.path"));
    launcher = new WindowsLauncher(new Batch(), variables);
  }

  @AfterEach
  void nothingOutlivesTheLauncher() {
    launcher.close();
    followed.forEach(CompletableFuture::join);
    trees.forEach(ProcessTree::close);
    eventually(() -> assertThat(alive()).isEmpty());
  }

  ProcessTree start(String text) throws IOException {
    return start(text, false);
  }

  ProcessTree start(String text, boolean tty) throws IOException {
    Path script = folder.resolve(UUID.randomUUID().toString());
    trees.add(launcher.start(new Command(text, folder, variables, tty, script)));
    return trees.getLast();
  }

  Program.Running start(List<String> words) throws IOException {
    Program.Running running = launcher.start(new Program(words, folder, variables));
    trees.add(running.tree());
    return running;
  }

  CompletableFuture<Outcome> follow(ProcessTree tree) {
    return follow(
        () -> {
          Outcome outcome = tree.awaitShell(printed);
          assertThat(tree.awaitEmpty(printed, PATIENCE)).isTrue();
          return outcome;
        });
  }

  CompletableFuture<Outcome> follow(Supplier<Outcome> wait) {
    followed.add(CompletableFuture.supplyAsync(wait, Thread.ofPlatform().daemon()::start));
    return followed.getLast();
  }

  /** The name and id of each actor that has begun. */
  private Stream<String[]> actors() {
    return Stream.of(folder.toFile().list())
        .filter(file -> file.endsWith(".pid"))
        .map(file -> file.split("[-.]"));
  }

  List<String> names() {
    return actors().map(actor -> actor[0]).toList();
  }

  long pid(String name) {
    return Long.parseLong(actors().filter(actor -> actor[0].equals(name)).findAny().get()[1]);
  }

  List<String> alive() {
    return actors()
        .filter(
            actor ->
                ProcessHandle.of(Long.parseLong(actor[1]))
                    .filter(ProcessHandle::isAlive)
                    .isPresent())
        .map(actor -> actor[0])
        .toList();
  }

  static void eventually(ThrowingRunnable assertion) {
    await().atMost(PATIENCE).untilAsserted(assertion);
  }
}
