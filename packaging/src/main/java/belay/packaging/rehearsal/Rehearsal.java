package belay.packaging.rehearsal;

import static java.util.concurrent.TimeUnit.SECONDS;

import belay.app.Main;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Window;

/**
 * Opens the real window, sends a message, reads the answer and quits, so that the JVM sees what a
 * start needs. It has no nested class, because only this one file is packed.
 */
public final class Rehearsal {
  public static final String PROMPT = "Rehearse";
  public static final String LAST_WORDS = "That was all.";

  private Rehearsal() {}

  public static void main(String[] args) throws Exception {
    Thread.ofPlatform().daemon().start(() -> Main.main(args));
    await("a focused message box", scene -> scene.getFocusOwner() instanceof TextInputControl);
    await("the message", Rehearsal::send);
    await("the answer", scene -> shows(scene.getRoot(), LAST_WORDS));
    System.exit(0);
  }

  private static boolean send(Scene scene) {
    var box = (TextInputControl) scene.getFocusOwner();
    box.replaceSelection(PROMPT);
    Event.fireEvent(
        box, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
    return true;
  }

  private static boolean shows(Node node, String words) {
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().anyMatch(child -> shows(child, words))
        : node instanceof Text text && text.getText().contains(words);
  }

  private static void await(String what, Predicate<Scene> condition) throws Exception {
    Instant deadline = Instant.now().plusSeconds(90);
    do {
      if (Instant.now().isAfter(deadline)) {
        System.err.println("The window never showed " + what + ".");
        System.exit(1);
      }
      Thread.sleep(200);
    } while (!holds(condition));
  }

  private static boolean holds(Predicate<Scene> condition) throws Exception {
    try {
      return CompletableFuture.supplyAsync(
              () -> Window.getWindows().stream().map(Window::getScene).anyMatch(condition),
              Platform::runLater)
          .get(90, SECONDS);
    } catch (IllegalStateException _) {
      // The toolkit has not started yet.
      return false;
    }
  }
}
