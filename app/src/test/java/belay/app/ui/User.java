package belay.app.ui;

import static org.awaitility.Awaitility.await;

import belay.app.instance.Instance;
import belay.app.instance.Launch;
import belay.app.remote.ssh.Build;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Home;
import belay.app.settings.Provider;
import belay.app.settings.Release;
import belay.app.support.KeptSecrets;
import belay.app.ui.frame.Workbench;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Desk;
import belay.app.wiring.WindowEngines;
import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Someone at the real window on the real engine, with no display. */
final class User implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofSeconds(45);

  final Hands robot = new Hands();
  final Home home;
  final Path project;
  final List<String> browsed = new CopyOnWriteArrayList<>();
  final KeptSecrets keychain = new KeptSecrets();
  OpenSsh ssh;
  MainWindow window;
  Stage stage;
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  private final Logger styling = Logger.getLogger("javafx.css");
  private CompletableFuture<?> gone;

  User(Path scratch) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((_, thrown) -> uncaught.add(thrown));
    styling.setFilter(warning -> uncaught.add(new AssertionError(warning.getMessage())));
    home = Home.under(scratch.resolve("home"));
    ssh = new OpenSsh(List.of("false"), scratch, new Build(Release.version(), null));
    // A title would take an answer out of a test's script.
    home.preferences().update(it -> it.withTitles(false));
    project = Files.createDirectory(scratch.resolve("project")).toRealPath();
  }

  /** Opens a new conversation in the project, as someone who has set Belay up before. */
  void start(String baseUrl, Mode mode) {
    home.settings()
        .update(
            it -> it.withMode(mode).withProvider(new Provider(Endpoint.Api.CHAT, baseUrl, "tiny")));
    open(project);
  }

  void open(Path folder) {
    robot.interact(
        () -> {
          stage = new Stage();
          window =
              new MainWindow(
                  stage,
                  home,
                  home.keys(Map.of("MY_KEY", "from-variable"), keychain),
                  new WindowEngines(home, ssh),
                  browsed::add);
          gone = window.show(new Launch(folder, false));
          stage.requestFocus();
        });
    // The window waits only a moment for the last conversation, and then shows without it.
    until(() -> hasWindow() && desks().noneMatch(Desk::isResuming));
  }

  /** Lets later launches reach this window, as the first launch does. */
  Instance beTheInstance() throws InterruptedException {
    Instance instance =
        Instance.claim(home.data(), new Launch(null, false), Duration.ZERO).orElseThrow();
    robot.interact(() -> window.serve(instance));
    return instance;
  }

  void closeWindow() {
    robot.interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
  }

  boolean hasWindow() {
    return stage.isShowing();
  }

  boolean hasQuit() {
    return gone.isDone();
  }

  void restart() {
    quit();
    open(null);
    robot.settle();
  }

  void quit() {
    if (stage != null) {
      robot.interact(stage::hide);
      window.close();
      stage = null;
    }
  }

  void say(String text) {
    robot.enter(text).type(KeyCode.ENTER);
  }

  void fill(String selector, String text) {
    click(selector);
    robot.push(KeyCode.SHORTCUT, KeyCode.A).type(KeyCode.DELETE).enter(text);
  }

  void click(String selector) {
    click(selector, "");
  }

  void click(String selector, String text) {
    click(() -> find(selector, text));
  }

  /** Waits until the control can be used and has come to rest, as a hand would. */
  void click(Supplier<Optional<Node>> control) {
    AtomicReference<Point2D> aim = new AtomicReference<>();
    Callable<Boolean> attempt =
        () -> {
          Point2D now = control.get().filter(it -> !it.isDisabled()).map(User::centre).orElse(null);
          boolean resting = Objects.equals(aim.getAndSet(now), now) && now != null;
          if (resting) {
            robot.clickNow(now, 1);
          }
          return resting;
        };
    // Without a frame between two looks, what has yet to be laid out would seem to rest.
    poll(
        Duration.ofMillis(1),
        () -> {
          boolean clicked = read(attempt);
          robot.awaitFrame();
          return clicked;
        });
    robot.awaitFrame();
  }

  void push(Shortcut shortcut) {
    robot.push((KeyCodeCombination) shortcut.keys());
  }

  void press(String button) {
    click(".button", button);
  }

  void sees(String text) {
    sees(".root", text);
  }

  void sees(String selector, String text) {
    until(() -> find(selector, text).isPresent());
  }

  /** Waits for these words of the agent's and for the end of its turn, which comes after them. */
  void hears(String words) {
    until(() -> find(".transcript", words).isPresent() && agentRests());
  }

  /** On the window's thread. */
  boolean agentRests() {
    return !desk().current().conversation().isWorking();
  }

  /** For a draft that the engine has a part in. */
  void seesDraft(String text) {
    until(() -> composer().getText().equals(text));
  }

  /** Waits until a command has written whole lines to a file of the project. */
  String awaitFile(String name) throws IOException {
    Path file = project.resolve(name);
    until(() -> Files.exists(file) && Files.readString(file).endsWith("\n"));
    return Files.readString(file).strip();
  }

  void seesNo(String selector) {
    until(() -> all(selector).isEmpty());
  }

  /** Waits for something that is read on the window's thread. */
  void until(Callable<Boolean> condition) {
    poll(Duration.ofMillis(20), () -> read(condition));
  }

  private void poll(Duration interval, Callable<Boolean> condition) {
    try {
      // Left to itself, Awaitility would take the faults that are meant for the safety net.
      await()
          .dontCatchUncaughtExceptions()
          .atMost(PATIENCE)
          .pollDelay(Duration.ZERO)
          .pollInterval(interval)
          .until(condition);
    } catch (RuntimeException e) {
      throw new AssertionError(
          "The window shows:\n" + read(() -> words(stage.getScene().getRoot())), e);
    }
  }

  <T> T read(Callable<T> query) {
    return robot.read(query);
  }

  /** On the window's thread. */
  Desk desk() {
    return desks().findFirst().orElseThrow();
  }

  private Stream<Desk> desks() {
    return all(".centre").stream()
        .flatMap(centre -> Stream.iterate(centre, Objects::nonNull, Node::getParent))
        .filter(Workbench.class::isInstance)
        .map(node -> ((Workbench) node).desk());
  }

  String clipboard() {
    return read(() -> Clipboard.getSystemClipboard().getString());
  }

  String draft() {
    return read(() -> composer().getText());
  }

  private TextArea composer() {
    return (TextArea) all(".message").getFirst();
  }

  Optional<Node> find(String selector, String text) {
    return all(selector).stream().filter(node -> words(node).contains(text)).findFirst();
  }

  /** The nodes in sight, in all windows and pop-ups, from the top down. */
  List<Node> all(String selector) {
    return javafx.stage.Window.getWindows().stream()
        .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
        .filter(User::isShown)
        .sorted(Comparator.comparingDouble(node -> centre(node).getY()))
        .toList();
  }

  static String words(Node node) {
    return switch (node) {
      case Node hidden when !hidden.isVisible() -> "";
      case Text text -> text.getText();
      case Labeled labeled ->
          Objects.toString(labeled.getText(), "")
              + (labeled.getGraphic() == null ? "" : words(labeled.getGraphic()))
              + "\n";
      case Parent parent ->
          parent.getChildrenUnmodifiable().stream().map(User::words).collect(Collectors.joining());
      default -> "";
    };
  }

  static Point2D centre(Node node) {
    Bounds bounds = node.localToScreen(node.getLayoutBounds());
    return new Point2D(bounds.getCenterX(), bounds.getCenterY());
  }

  private static boolean isShown(Node node) {
    return node == null || (node.isVisible() && isShown(node.getParent()));
  }

  @Override
  public void close() {
    quit();
    if (!uncaught.isEmpty()) {
      throw new AssertionError("A thread threw, or a style sheet failed", uncaught.getFirst());
    }
  }
}
