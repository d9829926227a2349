package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.instance.Instance;
import belay.app.support.Answer;
import belay.app.support.Belay;
import belay.core.protocol.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class QuitTest extends WindowCase {
  @Test
  void asksWhileTheAgentWorksAndNotOtherwise() {
    start(Mode.FULL, Answer.stall("Let me think "));
    user.say("go");
    user.sees("Let me think");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.Q);
    user.sees(".quit-sheet", "Stop the agent and quit?");
    user.robot.type(KeyCode.ESCAPE);
    user.seesNo(".quit-sheet");
    user.sees("Working…");

    user.robot.type(KeyCode.ESCAPE);
    user.sees(".ending", "Stopped.");
    user.closeWindow();
    user.until(user::hasQuit);
  }

  @Test
  void hidesComesBackAndWindsDown() throws Exception {
    Files.writeString(
        user.project.resolve("deaf.sh"), "trap '' TERM INT HUP; echo $$ > pid; read _ < pipe");
    start(
        Mode.FULL,
        Answer.shell("mkfifo pipe; cp /bin/sh ssh; ./ssh deaf.sh", 1),
        Answer.text("It goes on."));
    user.say("log in");
    user.hears("It goes on.");
    long pid = Long.parseLong(user.awaitFile("pid"));
    ProcessHandle client = ProcessHandle.of(pid).orElseThrow();

    Path classes = user.project.resolve("classes.txt");
    try (Instance _ = user.beTheInstance();
        var second =
            new Belay(user.project.getParent(), Belay.classes("-Xlog:class+load:" + classes))) {
      user.closeWindow();
      user.sees(".quit-sheet", "Stop 1 job and quit?");
      user.sees(".work-group", "log in");
      user.sees(".work-group", "./ssh deaf.sh");
      user.press("Hide the window");
      user.until(() -> !user.hasWindow());

      Files.createDirectory(user.project.resolve("other"));
      assertThat(second.run("other")).isEqualTo(new Belay.Result(0, "", ""));
      assertThat(Files.readString(classes)).contains("belay.app.Main").doesNotContain(" javafx.");
      user.sees(".chat-title", "New conversation");
      user.sees(".centre", "other");
      assertThat(client.isAlive()).isTrue();

      user.closeWindow();
      user.press("Stop and quit");
      user.sees(".quit-sheet", "j1 · stopping");
      user.press("Stop now");
      user.until(user::hasQuit);
      user.until(() -> !client.isAlive());
    }
    user.restart();
    user.click(".list-cell", "log in");
    user.sees(".job", "stopped when Belay quit");
  }
}
