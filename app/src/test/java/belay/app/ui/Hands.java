package belay.app.ui;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.condition.OS;
import org.testfx.robot.BaseRobot;
import org.testfx.robot.impl.BaseRobotImpl;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's keyboard and mouse, with no display. An act waits for its frame, where FxRobot would
 * sleep.
 */
final class Hands {
  private static final KeyCode SHORTCUT = OS.MAC.isCurrentOs() ? KeyCode.COMMAND : KeyCode.CONTROL;

  /** Frames are styled and laid out, but not painted: that would be most of a test's work. */
  static final String UNPAINTED = "quantum.norenderjobs";

  static {
    Map.of(
            "glass.platform",
            "Headless",
            "prism.order",
            "sw",
            "testfx.robot",
            "glass",
            UNPAINTED,
            "true")
        .forEach(System.getProperties()::putIfAbsent);
    // It asserts that a frame ends on the thread that paints.
    Hands.class
        .getClassLoader()
        .setClassAssertionStatus("com.sun.javafx.tk.quantum.PaintCollector", false);
    Platform.setImplicitExit(false);
    Platform.startup(Metronome::install);
    // Faults are left to the window's own safety net.
    WaitForAsyncUtils.autoCheckException = false;
  }

  private final BaseRobot robot = new BaseRobotImpl();

  /** Asks on the window's thread. */
  <T> T read(Callable<T> query) {
    var task = new FutureTask<>(query);
    Platform.runLater(task);
    return outcome(task);
  }

  Hands interact(Runnable act) {
    var task = new FutureTask<>(act, null);
    Platform.runLater(task);
    outcome(task);
    settle();
    return this;
  }

  /** One frame for an act, and one for what it or its layout put off. */
  void settle() {
    awaitFrame();
    awaitFrame();
  }

  void awaitFrame() {
    var laidOut = new CompletableFuture<>();
    var timer =
        new AnimationTimer() {
          @Override
          public void handle(long now) {
            stop();
            Platform.runLater(() -> laidOut.complete(null));
          }
        };
    Platform.runLater(timer::start);
    outcome(laidOut);
  }

  /** Holds the keys down together. */
  Hands push(KeyCode... keys) {
    List<KeyCode> real = Stream.of(keys).map(it -> it == KeyCode.SHORTCUT ? SHORTCUT : it).toList();
    return interact(
        () -> {
          real.forEach(robot::pressKeyboard);
          real.reversed().forEach(robot::releaseKeyboard);
        });
  }

  Hands push(KeyCodeCombination keys) {
    Stream<KeyCode> held =
        Map.of(
                KeyCode.SHORTCUT, keys.getShortcut(),
                KeyCode.CONTROL, keys.getControl(),
                KeyCode.COMMAND, keys.getMeta(),
                KeyCode.ALT, keys.getAlt(),
                KeyCode.SHIFT, keys.getShift())
            .entrySet()
            .stream()
            .filter(it -> it.getValue() == ModifierValue.DOWN)
            .map(Map.Entry::getKey);
    return push(Stream.concat(held, Stream.of(keys.getCode())).toArray(KeyCode[]::new));
  }

  Hands type(KeyCode... keys) {
    Stream.of(keys).forEach(this::push);
    return this;
  }

  Hands type(KeyCode key, int times) {
    return type(Stream.generate(() -> key).limit(times).toArray(KeyCode[]::new));
  }

  /** Character by character, whatever the keyboard's layout. */
  Hands write(String text) {
    text.codePoints().mapToObj(Character::toString).forEach(this::enter);
    return this;
  }

  /** All at once. */
  Hands enter(String text) {
    return interact(
        () -> {
          Window window =
              Window.getWindows().filtered(it -> it instanceof Stage && it.isFocused()).getLast();
          robot.typeKeyboard(window.getScene(), KeyCode.UNDEFINED, text);
        });
  }

  Hands moveTo(Point2D point) {
    return interact(() -> robot.moveMouse(point));
  }

  Hands press(MouseButton button) {
    return interact(() -> robot.pressMouse(button));
  }

  Hands release(MouseButton button) {
    return interact(() -> robot.releaseMouse(button));
  }

  /** In one act, so that no delay can split a double click. */
  Hands clickOn(Point2D point, int times) {
    return interact(() -> clickNow(point, times));
  }

  /** On the window's thread. The pointer comes from afar, so the last click counts for nothing. */
  void clickNow(Point2D point, int times) {
    robot.moveMouse(point.add(-30, 0));
    robot.moveMouse(point);
    for (int click = 0; click < times; click++) {
      robot.pressMouse(MouseButton.PRIMARY);
      robot.releaseMouse(MouseButton.PRIMARY);
    }
  }

  private static <T> T outcome(Future<T> future) {
    try {
      return future.get(60, SECONDS);
    } catch (ExecutionException | InterruptedException | TimeoutException e) {
      throw new AssertionError("On the window's thread", e);
    }
  }
}
