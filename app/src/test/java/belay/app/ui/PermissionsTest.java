package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

class PermissionsTest extends WindowCase {
  static boolean hasBubblewrap() {
    return Files.isExecutable(Path.of("/usr/bin/bwrap"));
  }

  @Test
  void alwaysSaysWhatItCoversAndIsTakenBackInTheSettings() {
    start(
        Mode.ASK,
        Answer.shell("ls -a", 60),
        Answer.shell("ls -l", 60),
        Answer.text("Listed."),
        Answer.shell("ls", 60));
    user.say("go");
    user.sees(".approval", "reading the project's files with “ls”");
    user.press("Always");
    user.hears("Listed.");
    user.press("Settings");
    user.click(".section-tab", "Permissions");
    user.sees(".rules", "Reading the project's files with “ls”");
    user.press("Remove");
    user.sees(".rules", "is listed here");
    user.press("Back");
    user.say("again");
    user.sees(".approval", "Run this command?");
  }

  @Test
  @EnabledIf("hasBubblewrap")
  void autoAsksOnlyAboutTheNetwork() {
    start(
        Mode.AUTO, Answer.shell("touch a", 60), Answer.shell("touch b", 60), Answer.text("Made."));
    user.push(Shortcut.JOBS);
    user.sees(".mode", "Auto (sandboxed)");
    user.push(Shortcut.JOBS);
    user.say("go");
    user.sees(".approval", "use the network?");
    user.press("No network");
    user.hears("Made.");
    assertThat(user.project.toFile().list()).containsExactlyInAnyOrder("a", "b");
    user.press("Settings");
    user.click(".section-tab", "Permissions");
    user.sees(".rules", "No network in the sandbox");
  }

  @Test
  void theWindowSaysWhyAutoHasNoSandbox() {
    start(Mode.AUTO);
    user.quit();
    user.open(Path.of(System.getenv("HOME")));
    user.sees(".dock", "holds your whole home");
    user.sees(".mode", "Auto (no sandbox)");
  }
}
