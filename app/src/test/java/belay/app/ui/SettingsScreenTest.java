package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Settings;
import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class SettingsScreenTest extends WindowCase {
  private void open(String section) {
    user.push(Shortcut.SETTINGS);
    user.click(".section-tab", section);
  }

  /** A change is in its file before it is in force, and nothing on the screen tells when it is. */
  private void awaitSaving() {
    var done = new CompletableFuture<Boolean>();
    user.window.screens.keeper.run(() -> true, done::complete, _ -> {});
    done.join();
  }

  @Test
  void theModeAndTheLimitOfJobsApplyAtOnce() {
    start(
        Mode.ASK,
        Answer.shell("sleep 600", 0),
        Answer.shell("sleep 601", 0),
        Answer.text("Enough."));
    open("Permissions");
    user.click(".choice", "Full access");
    user.click(".section-tab", "Limits");
    user.fill("#retries", "many");
    user.fill("#max-jobs", "0");
    user.robot.type(KeyCode.ENTER);
    awaitSaving();
    assertThat(user.home.settings().read().maxJobs()).isOne();
    assertThat(user.home.settings().read().retries()).isEqualTo(Settings.DEFAULT.retries());
    user.robot.type(KeyCode.ESCAPE);

    user.sees(".mode", "Full access");
    user.say("Sleep twice");
    user.hears("Enough.");
    assertThat(lastAsked()).contains("no room for another job");
  }

  @Test
  void theThemeAppliesAtOnceAndIsKept() {
    start(Mode.ASK);
    open("Appearance");
    user.click(".choice", "Dark");
    user.until(this::isDark);
    user.restart();
    user.until(this::isDark);
    open("Appearance");
    user.click(".choice", "Light");
    user.until(() -> !isDark());
  }

  private boolean isDark() {
    return ((Color)
                ((Region) user.all(".sidebar").getFirst())
                    .getBackground()
                    .getFills()
                    .getFirst()
                    .getFill())
            .getBrightness()
        < 0.5;
  }

  @Test
  void theShortcutsAreListedAndABrokenFileIsNamed() throws IOException {
    start(Mode.ASK);
    user.robot.push(KeyCode.SHORTCUT, KeyCode.SLASH);
    user.sees(".shortcut", "Search everything\n" + Shortcut.PALETTE.keys().getDisplayText());
    Files.writeString(user.home.settings().path(), "{");
    user.click(".section-tab", "Limits");
    user.sees(".banner", "settings.json: it is not valid JSON");
  }

  @Test
  void theModelNamesAConversationOnceThatIsTurnedOn() {
    start(Mode.ASK, Answer.text("One."));
    user.say("Why do totals differ by a cent");
    user.hears("One.");
    open("Notifications");
    user.click("#titles .choice", "On");
    user.press("Back");
    assertThat(server.requests()).hasSize(1);

    server.then(Answer.text("Two."), Answer.text("Rounding of totals"));
    user.say("Go on");
    user.sees(".chat-title", "Rounding of totals");
    assertThat(server.requests().getLast().body().has("tools")).isFalse();
  }
}
