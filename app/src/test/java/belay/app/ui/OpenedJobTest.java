package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

class OpenedJobTest extends WindowCase {
  private static final String AWAIT_GO = "until [ -e go ]; do sleep 0.05; done";

  @Test
  void aLongLogIsPagedAndSearchedAndFollowedOnlyAtItsEnd() throws IOException {
    open(
        "printf '\\033[31mfirst needle\\033[0m\\n'; seq 2 49999; echo second NEEDLE;"
            + (" seq 50001 100000; " + AWAIT_GO + "; seq 200; echo more; sleep 600"),
        false);
    user.sees(".log", "100000");

    user.robot.type(KeyCode.HOME);
    user.sees(".log .red", "first needle");
    double height = user.read(() -> bar().getMax());
    Files.createFile(user.project.resolve("go"));
    user.until(() -> bar().getMax() > height + 100);
    user.sees(".log", "first needle");
    user.robot.interact(() -> bar().setValue(70_000));
    user.sees(".log", "70001");
    assertThat(user.read(() -> text().getParagraphs().size())).isLessThanOrEqualTo(1000);

    user.robot.push(KeyCode.SHORTCUT, KeyCode.F);
    user.say("needle");
    user.until(() -> text().getSelectedText().equals("needle"));
    user.robot.type(KeyCode.ENTER);
    user.sees(".search-status", "Line 50,00");
    user.until(() -> text().getSelectedText().equals("NEEDLE"));
    user.sees(".log", "second NEEDLE");
    user.robot.push(KeyCode.SHIFT, KeyCode.ENTER);
    user.sees(".log", "first needle");
    user.say("s");
    user.sees(".search-status", "No match");

    user.press("Go to the end");
    user.sees(".log", "more");
  }

  @Test
  void theDroppedMiddleAndALogThatIsGoneAreSaid() throws IOException {
    open(
        "yes $(printf %0999d 0) | head -n 80000; echo the last; " + AWAIT_GO + "; sleep 0.6",
        false);
    user.sees(".log", "the last");
    user.robot.interact(() -> bar().setValue(12_000));
    user.sees(".log", "lines were dropped");
    assertThat(user.read(() -> bar().getMax())).isLessThan(70_000);

    server.then(Answer.text("Noted."));
    Files.createFile(user.project.resolve("go"));
    user.sees("Noted.");
    user.quit();
    try (Stream<Path> files = Files.walk(user.home.data())) {
      for (Path file : files.filter(it -> it.getFileName().toString().startsWith("j1")).toList()) {
        Files.delete(file);
      }
    }
    user.open(null);
    user.click(".job .command");
    user.sees(".log", "This log is no longer kept.");
  }

  @Test
  void aTerminalJobTakesLinesPasswordsAndControlKeys() {
    open(
        "read a; stty -echo; echo hi $a; read b; echo got ${#b}; od -An -c; echo closed; sleep 600",
        true);
    user.say("Ada");
    user.sees(".log", "hi Ada");
    user.click(".mask");
    user.robot.write("sesame");
    assertThat(user.read(() -> user.find(".root", "sesame"))).isEmpty();
    user.robot.type(KeyCode.ENTER);
    user.sees(".log", "got 6");
    user.robot.push(KeyCode.CONTROL, KeyCode.K);
    user.robot.type(KeyCode.ENTER);
    user.robot.push(KeyCode.CONTROL, KeyCode.D);
    user.sees(".log", "\\v");
    user.sees(".log", "closed");
    server.then(Answer.text("Noted."));
    user.robot.push(KeyCode.CONTROL, KeyCode.C);
    user.sees(".job-view .job", "signal 2");
    user.seesNo(".input-line");
  }

  @Test
  void showsProcessesAndChangesTheLimitAndRestarts() {
    open("echo run >> runs; wc -l < runs; sleep 600 | cat", false);
    user.click(".toggle-button", "Processes");
    user.sees(".processes", "└ sleep 600");

    user.click(".limit");
    user.click(".menu-item", "Stop in 1 hour");
    user.sees(".limit", "Limit 1h 0m");
    user.click(".limit");
    user.click(".menu-item", "No limit");
    user.sees(".limit", "No limit");

    server.then(Answer.text("Noted."));
    user.press("Restart");
    user.sees(".job-view .job", "j2 ·");
    user.until(() -> text().getText().strip().equals("2"));
    user.robot.type(KeyCode.ESCAPE);
    user.sees(".job", "stopped by the user");
    user.until(() -> user.find(".job", "j2 ·").filter(Node::isFocused).isPresent());
    user.robot.type(KeyCode.ENTER);
    user.sees(".job-view", "j2 ·");
  }

  @Test
  void aJobOfAnotherConversationLeadsThere() {
    start(Mode.FULL, Answer.shell("sleep 600", 1), Answer.text("It goes on."));
    user.say("the first");
    user.sees("It goes on.");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.N);
    user.click(".toggle-button", "1 in other conversations");
    user.click(".elsewhere .command", "sleep 600");
    user.sees(".chat-title", "the first");
    user.until(() -> user.find(".job", "j1 ·").filter(Node::isFocused).isPresent());

    user.click(".mode");
    user.click(".menu-item", "Auto");
    user.sees(".job", "Outside the sandbox");
  }

  @Test
  @EnabledIf("belay.app.ui.PermissionsTest#hasBubblewrap")
  void aPortInASandboxWithoutTheNetworkIsNoLink() {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String serve = "'%s' -m jdk.httpserver -b 127.0.0.1 -p 0".formatted(java);
    start(Mode.AUTO, Answer.shell(serve, 0), Answer.text("It goes on."));
    user.say("go");
    user.press("No network");
    user.sees(".job .ports", "cannot be reached");
    user.seesNo(".port");
    user.seesNo(".unconfined");
  }

  private void open(String command, boolean tty) {
    start(
        Mode.FULL,
        Answer.call("shell", Map.of("command", command, "tty", tty, "background", true)),
        Answer.text("It goes on."));
    user.say("go");
    user.sees("It goes on.");
    user.click(".job .command");
    user.sees(".job-view", "j1 ·");
  }

  private StyleClassedTextArea text() {
    return (StyleClassedTextArea) user.all(".log .styled-text-area").getFirst();
  }

  private ScrollBar bar() {
    return (ScrollBar) user.all(".log").getFirst().lookup(".scroll-bar");
  }
}
