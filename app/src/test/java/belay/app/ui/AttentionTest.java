package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.notify.Notifier;
import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;

class AttentionTest extends WindowCase {
  private final List<Notifier.Note> notes = new CopyOnWriteArrayList<>();

  private void leaveTheWindow() {
    user.robot.interact(
        () -> {
          user.window.herald.speakThrough(notes::add);
          user.stage.hide();
        });
  }

  private void runUntilGo() {
    start(
        Mode.FULL,
        Answer.shell("until [ -e go ]; do sleep 0.05; done", 60),
        Answer.text("Coiled."));
    user.say("Ropes");
  }

  @Test
  void aClickOnANotificationLeadsToWhatFinishedUnseen() throws IOException {
    runUntilGo();
    user.sees(".conversations", "1 job");
    user.push(Shortcut.NEW);
    leaveTheWindow();
    Files.createFile(user.project.resolve("go"));
    user.until(() -> notes.stream().anyMatch(it -> it.body().equals("The agent has finished.")));
    assertThat(notes.getLast().title()).isEqualTo("Ropes");

    user.robot.interact(user.stage::show);
    user.sees(".state.success", "finished");
    notes.getLast().clicked().run();
    user.sees(".transcript", "Coiled.");
    user.seesNo(".state.success");
  }

  @Test
  void theMarkOutlivesTheWindowUntilItIsSeen() throws IOException {
    runUntilGo();
    user.sees(".conversations", "1 job");
    user.push(Shortcut.NEW);
    Files.createFile(user.project.resolve("go"));
    user.sees(".state.success", "finished");
    user.restart();
    user.click(".state.success", "finished");
    user.sees(".transcript", "Coiled.");
    user.seesNo(".state.success");
  }

  @Test
  void withNotificationsOffOnlyTheSidebarTells() throws IOException {
    user.home.preferences().update(it -> it.withNotifications(false));
    runUntilGo();
    user.sees(".conversations", "1 job");
    leaveTheWindow();
    Files.createFile(user.project.resolve("go"));
    user.until(
        () ->
            user.stage.getScene().lookup(".conversations") instanceof ListView<?> list
                && list.getItems().toString().contains("unseen=true"));
    assertThat(notes).isEmpty();
  }
}
