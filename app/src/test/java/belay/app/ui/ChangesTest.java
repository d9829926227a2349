package belay.app.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChangesTest extends WindowCase {
  private static final String CODE =
      IntStream.rangeClosed(1, 20).mapToObj("int v%d = 0;\n"::formatted).collect(joining());

  private Path code;

  @BeforeEach
  void layOut() throws IOException {
    code = Files.writeString(user.project.resolve("Sums.java"), CODE);
  }

  private static Answer edit(String old, String text) {
    return Answer.call("edit_file", Map.of("path", "Sums.java", "old_text", old, "new_text", text));
  }

  private void work(Answer... steps) {
    server.then(steps);
    start(Mode.FULL, Answer.text("Fixed."));
    user.say("fix");
    user.hears("Fixed.");
  }

  private void holds(String text) {
    user.until(() -> Files.readString(code).equals(text));
  }

  private void focusIsOn(String selector) {
    user.until(() -> user.all(selector).stream().anyMatch(Node::isFocused));
  }

  @Test
  void anUndoTakesTheEditsLeavesTheUncertainAndCanBeBroughtBack() {
    work(edit("v2 = 0", "v2 = 2"), Answer.shell("echo x > made.txt", 30));
    user.click(".side-tab", "Changes2");
    user.sees(".lines .syntax-keyword", "int");
    user.sees(".files", "Changed while commands ran");
    user.press("Undo…");
    user.press("Undo 1 file");
    holds(CODE);
    assertThat(user.project.resolve("made.txt")).exists();
    user.sees(".ending", "Undid the changes in Sums.java");
    user.seesNo(".undo-bar");
    user.click(".ending .button", "Bring back…");
    user.press("Bring back 1 file");
    holds(CODE.replace("v2 = 0", "v2 = 2"));
    user.press("Undo…");
    user.sees(".undo-bar", "Undo 1 file");
    user.click(() -> user.all(".tick").reversed().stream().findFirst());
    user.press("Undo 2 files");
    user.sees(".changes", "appear here");
    assertThat(user.project.toFile().list()).containsExactly("Sums.java");
  }

  @Test
  void theKeyboardRevertsAHunkCommentsAndUndoes() {
    work(edit("v2 = 0", "v2 = 2"), edit("v18 = 0", "v18 = 18"));
    user.sees(".side-tab", "Changes1");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.D);
    user.sees(".lines", "v18 = 18");
    user.robot.type(KeyCode.ENTER, KeyCode.ENTER);
    holds(CODE.replace("v18 = 0", "v18 = 18"));
    user.until(() -> user.find(".lines", "v2 = 2").isEmpty());
    user.robot.type(KeyCode.DOWN, 4).type(KeyCode.ENTER);
    user.say("Why 18?");
    assertThat(user.draft()).isEqualTo("Sums.java:18\n> int v18 = 18;\nWhy 18?");
    user.robot.interact(() -> user.find(".button", "Undo…").orElseThrow().requestFocus());
    user.robot.type(KeyCode.SPACE);
    user.sees(".undo-bar", "Undo 1 file");
    focusIsOn(".files");
    user.robot.type(KeyCode.SPACE);
    user.sees(".undo-bar .button:disabled", "Undo");
    user.robot.type(KeyCode.SPACE).type(KeyCode.TAB, 3).type(KeyCode.SPACE);
    holds(CODE);
  }

  @Test
  void aPreviewThatWentStaleIsShownAgainWithTheClashUnticked() throws IOException {
    work(edit("v2 = 0", "v2 = 2"));
    user.click(".side-tab", "Changes1");
    user.press("Undo…");
    user.sees(".undo-bar", "Undo 1 file");
    Files.writeString(code, CODE.replace("v2 = 0", "v2 = mine"));
    user.press("Undo 1 file");
    user.sees(".changes .banner", "nothing was done");
    user.sees(".files", "Clashes");
    user.sees(".remarks", "discards what someone else wrote");
    user.sees(".undo-bar .button:disabled", "Undo");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.D).type(KeyCode.ESCAPE);
    user.seesNo(".undo-bar");
    user.press("Revert file");
    user.sees(".undo-bar .button:disabled", "Undo");
    assertThat(code).content().contains("mine");
  }

  @Test
  void theLastTurnIsUndoneAloneAfterItsJobIsStopped() {
    work(edit("v2 = 0", "v2 = 2"));
    server.then(edit("v9 = 0", "v9 = 9"), Answer.shell("sleep 600", 0), Answer.text("It runs."));
    user.say("more");
    user.hears("It runs.");
    user.click(".side-tab", "Changes");
    user.sees(".files", "+2");
    user.click(".choice", "Last turn");
    user.sees(".files", "+1");
    user.press("Undo…");
    user.sees(".undo-bar", "First stop “sleep 600”");
    user.press("Undo 1 file");
    holds(CODE.replace("v2 = 0", "v2 = 2"));
    user.sees(".fold", "stopped");
  }

  @Test
  void changesShowWhileTheAgentWorksAndEscLeavesThemBeforeItStopsTheTurn() {
    start(Mode.FULL, edit("v2 = 0", "v2 = 2"), Answer.stall("Hm"));
    user.say("fix");
    user.sees("Hm");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.D);
    user.sees(".lines", "v2 = 2");
    user.robot.type(KeyCode.ESCAPE);
    focusIsOn(".message");
    user.sees(".interrupt", "");
    user.robot.type(KeyCode.ESCAPE);
    user.sees(".ending", "Stopped.");
  }

  @Test
  void aLongDiffDrawsOnlyWhatIsInSightAndARevertRemovesItsFile() {
    work(Answer.shell("seq 6000 > long.txt", 30));
    user.click(".side-tab", "Changes1");
    user.click(".lines .list-cell", "From line 1");
    assertThat(user.read(() -> user.all(".lines .list-cell"))).hasSizeLessThan(100);
    user.robot.type(KeyCode.END);
    user.press("Show more");
    user.until(() -> user.find(".lines", "more rows").isEmpty());
    user.click(".lines .list-cell", "4999");
    user.robot.type(KeyCode.ENTER, KeyCode.END);
    user.sees(".lines", "6000");
    user.press("Revert file");
    user.until(() -> Files.notExists(user.project.resolve("long.txt")));
  }
}
