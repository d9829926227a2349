package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class TerminalTest extends WindowCase {
  @Test
  void theScreenSurvivesSwitchingAndReachesTheAgentOnlyWhenHanded() throws IOException {
    start(Mode.ASK, Answer.text("Hello."), Answer.text("Seen."));
    user.push(Shortcut.TERMINAL);
    // The screen answers the query for its state only when it has taken in what came before.
    user.say("echo mine-$((6*7)); stty -icanon; printf '\\033[5n'; head -c 4; echo $$ > pid");
    long shell = Long.parseLong(user.awaitFile("pid"));
    user.push(Shortcut.TERMINAL);
    user.say("Hi");
    user.hears("Hello.");
    assertThat(server.requests().getLast().body().toString()).doesNotContain("mine-");

    user.push(Shortcut.NEW);
    user.seesNo(".screen");
    user.click(".conversations .list-cell", "Hi");
    user.press("Send to the agent");
    user.say("Look");
    user.hears("Seen.");
    assertThat(lastAsked()).contains("Terminal output", "mine-42");

    user.closeWindow();
    user.until(user::hasQuit);
    user.until(() -> ProcessHandle.of(shell).isEmpty());
  }

  @Test
  void theShellGetsTheWindowsKeysAndItsSize() throws IOException {
    start(Mode.ASK);
    user.push(Shortcut.TERMINAL);
    user.say("stty size > before; cat > keys; stty size > after");
    String before = user.awaitFile("before");
    user.robot.type(KeyCode.ESCAPE, KeyCode.TAB).push(KeyCode.CONTROL, KeyCode.N);
    user.robot.type(KeyCode.ENTER).push(KeyCode.CONTROL, KeyCode.D);
    assertThat(user.awaitFile("after")).isEqualTo(before).isNotEqualTo("40 120");
    assertThat(Files.readString(user.project.resolve("keys"))).isEqualTo("\033\t\016\n");

    user.push(Shortcut.LARGER);
    user.say("while stty size | cmp -s - before; do sleep 0.1; done; stty size > larger");
    assertThat(user.awaitFile("larger")).isNotEqualTo(before);
  }

  @Test
  void aRunningCommandAsksAtQuitAndAnEndedShellStartsAgain() throws IOException {
    start(Mode.ASK);
    user.push(Shortcut.TERMINAL);
    user.say("echo > up");
    user.awaitFile("up");
    user.say("sleep 600");
    user.sees(".terminal-foot", "sleep 600");
    user.closeWindow();
    user.sees(".quit-sheet", "sleep 600");
    user.robot.type(KeyCode.ESCAPE).push(KeyCode.CONTROL, KeyCode.C);
    user.sees(".terminal-foot", "leaves");
    user.say("exit 3");
    user.sees("The shell has ended (exit 3).");
    user.press("Start again");
    user.say("echo > again");
    user.awaitFile("again");
  }
}
