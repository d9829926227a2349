package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ComposerTest extends WindowCase {
  @Test
  void anApprovalTakesNoKeyFromSomeoneWhoIsTyping() {
    String command = "touch approved.marker # " + Character.toString(0x202E);
    start(Mode.ASK, Answer.shell(command, 60), Answer.text("Touched."));
    user.say("go");
    user.robot.write("yes and");
    user.sees(".approval", "touch approved.marker # <U+202E>");
    user.robot.type(KeyCode.SPACE, KeyCode.Y);
    user.say(" 1 more");
    user.sees(".queue", "yes and y 1 more");
    user.sees(".conversations", "needs you");
    assertThat(user.project.resolve("approved.marker")).doesNotExist();

    user.robot.push(KeyCode.SHIFT, KeyCode.TAB).type(KeyCode.SPACE);
    user.hears("Touched.");
    assertThat(user.project.resolve("approved.marker")).exists();
    user.robot.write("back");
    assertThat(user.draft()).isEqualTo("back");
  }

  @Test
  void aDeniedEditShowsItsDiffAndTellsTheModelWhy() {
    start(
        Mode.ASK,
        Answer.call(
            "write_file",
            Map.of("path", "a.txt", "content", "first line" + " and on".repeat(20) + "!\n")),
        Answer.text("As you wish."));
    user.say("go");
    user.sees(".approval .diff", "+ first line");
    user.sees(".approval .diff .list-cell", "!");
    assertThat(
            user.read(
                () -> user.all(".approval .diff .list-cell").stream().map(User::words).toList()))
        .noneMatch(row -> row.contains("first") && row.contains("!"));
    user.fill(".approval .text-field", "not that file");
    user.press("Deny");
    user.hears("As you wish.");
    assertThat(lastAsked()).contains("not that file");
    assertThat(user.project).isEmptyDirectory();
  }

  @Test
  void theModeMenuDecidesWhatAsks() {
    start(Mode.ASK, Answer.shell("touch made", 60), Answer.text("Made."));
    user.click(".mode");
    user.click(".menu-item", "Full access");

    user.say("go");
    user.hears("Made.");
    assertThat(user.project.resolve("made")).exists();
  }

  @Test
  void aQueuedMessageIsEditedAndSentNow() {
    start(Mode.ASK, Answer.stall("Thinking hard"), Answer.text("Got it."));
    user.say("go");
    user.sees("Thinking hard");
    user.say("one");
    user.press("Edit");
    user.seesDraft("one");
    user.seesNo(".queue");
    user.robot.push(KeyCode.SHIFT, KeyCode.ENTER);
    user.say("two");
    user.press("Send now");
    user.hears("Got it.");
    assertThat(lastAsked()).endsWith("one\ntwo");
  }

  @Test
  void enterThatConfirmsAnInputMethodDoesNotSend() {
    start(Mode.ASK, Answer.text("A cat."));
    user.robot.write("a ");
    compose(List.of(new InputMethodTextRun("ねこ", InputMethodHighlight.SELECTED_RAW)), "");
    user.robot.type(KeyCode.ENTER);
    compose(List.of(), "猫");
    assertThat(user.draft()).isEqualTo("a 猫");
    user.robot.type(KeyCode.ENTER);
    user.hears("A cat.");
    assertThat(lastAsked()).isEqualTo("a 猫");
  }

  @Test
  void draftsSurviveSwitchingAndAreOnDiskBeforeAnyQuit() {
    start(Mode.ASK, Answer.text("First answer."));
    user.say("first question");
    user.hears("First answer.");
    user.robot.write("half a thought").push(KeyCode.SHORTCUT, KeyCode.N);
    user.sees("What shall we work on?");
    user.robot.write("another");
    user.click(".conversations .list-cell", "first question");
    user.hears("First answer.");
    assertThat(user.draft()).isEqualTo("half a thought");
    Path drafts = user.home.data().resolve("drafts.json");
    user.until(() -> Files.exists(drafts) && Files.readString(drafts).contains("another"));

    user.restart();
    user.hears("First answer.");
    assertThat(user.draft()).isEqualTo("half a thought");
    assertThat(user.read(() -> user.all(".conversations .title"))).hasSize(1);
    user.press("New conversation");
    assertThat(user.draft()).isEqualTo("another");
  }

  private void compose(List<InputMethodTextRun> composed, String committed) {
    user.robot.interact(
        () ->
            user.all(".message")
                .getFirst()
                .fireEvent(
                    new InputMethodEvent(
                        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, composed, committed, 0)));
  }
}
