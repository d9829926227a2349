package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PaletteTest extends WindowCase {
  private void converse(String message, String answer) {
    server.then(Answer.text(answer));
    user.robot.push(KeyCode.SHORTCUT, KeyCode.N);
    user.say(message);
    user.hears(answer.lines().toList().getLast());
    user.seesNo(".state.accent");
  }

  private void choose(String typed, String line) {
    user.robot.push(KeyCode.SHORTCUT, KeyCode.K);
    user.robot.write(typed);
    // Until then, the matches are those of fewer letters.
    user.until(() -> user.find(".palette .status", "Searching").isEmpty());
    user.sees(".palette .list-cell:selected", line);
    user.robot.type(KeyCode.ENTER);
  }

  @Test
  void aMatchInAnArchivedConversationOpensInSight() {
    start(Mode.ASK);
    converse(
        "Ropes", "Coil it.\n\nThe Grüne rope frays.\n\n" + "Filler.\n\n".repeat(80) + "The end.");
    choose("archive", "Archive");
    user.sees(".conversations", "Archived");
    user.restart();
    user.sees(".conversations", "Archived");
    choose("GRÜNE R", "archived");
    user.sees(".chat-title", "Ropes");
    user.until(
        () ->
            user.find(".run", "frays")
                .filter(
                    it ->
                        user.all(".transcript")
                            .getFirst()
                            .localToScreen(user.all(".transcript").getFirst().getLayoutBounds())
                            .contains(User.centre(it)))
                .isPresent());
  }

  @Test
  void anErrorLeadsToTheOutputThatHadItAlsoInASubagent() throws IOException {
    Files.writeString(user.project.resolve("own"), "cannot find   value `knot`");
    Files.writeString(user.project.resolve("theirs"), "hitch is undefined");
    start(
        Mode.FULL,
        Answer.shell("cat own", 60),
        Answer.call("subagent", Map.of("title", "Survey", "task", "Read on")),
        Answer.shell("cat theirs", 60),
        Answer.text("Read."),
        Answer.text("Coiled."));
    user.say("Ropes");
    user.hears("Coiled.");
    user.push(Shortcut.NEW);
    user.restart();
    user.sees(".conversations", "Ropes");

    choose("hitch is", "undefined");
    user.sees(".subagent .find-status", "1 of 1");
    user.sees(".subagent", "hitch is undefined");
    choose("find value `knot`", "cannot");
    user.seesNo(".subagent");
    user.sees(".transcript", "cannot find   value `knot`");
  }

  @Test
  void aCommandNamesTheConversationThatItBegins() {
    start(Mode.ASK);
    user.say("!echo knot");
    user.sees(".chat-title", "!echo knot");
    user.push(Shortcut.NEW);
    user.restart();
    user.sees(".conversations", "!echo knot");
    choose("knot", "!echo knot");
    user.sees(".chat-title", "!echo knot");
  }

  @Test
  void escapeLeavesTheTurnAloneAndGivesTheFocusBack() {
    start(Mode.ASK, Answer.stall("Thinking "));
    user.say("Knots");
    user.sees("Thinking");
    user.click(".button.search");
    user.robot.write("zzz");
    user.sees(".palette", "No message has these words.");
    user.robot.type(KeyCode.ENTER, KeyCode.ESCAPE).write("a b");
    assertThat(user.draft()).isEqualTo("a b");
    user.sees(".conversations", "working");
    choose("turn stop", "Stop the turn");
    user.seesNo(".state.accent");
  }

  @Test
  void conversationsAreReachedAndFiledWithoutAMouse() {
    start(Mode.ASK, Answer.shell("touch marker", 60));
    user.say("Asks");
    user.sees(".approval", "touch marker");
    converse("Second", "Two.");
    converse("Third", "Three.");

    user.push(Shortcut.NEXT);
    user.sees(".chat-title", "Second");
    user.push(Shortcut.PREVIOUS);
    user.sees(".chat-title", "Third");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
    user.sees(".chat-title", "Asks");
    choose("seco", "Second");
    user.sees(".chat-title", "Second");

    user.push(Shortcut.SIDEBAR);
    choose("rename", "Rename…");
    user.say("Renamed");
    user.sees(".chat-title", "Renamed");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L).type(KeyCode.UP, KeyCode.DELETE);
    user.sees(".ending-card", "Delete “Third”?");
    user.robot.type(KeyCode.TAB, KeyCode.SPACE);
    user.until(() -> user.find(".conversations", "Third").isEmpty());
  }

  @Test
  void aBusyProjectFoldsItsOlderConversations() throws IOException {
    start(Mode.ASK);
    converse("Again", "Yes.");
    Path all = user.home.data().resolve("conversations");
    Path log = all.resolve(all.toFile().list()[0]).resolve("log.jsonl");
    for (int copy = 0; copy < 69; copy++) {
      Files.copy(log, Files.createDirectory(all.resolve("copy" + copy)).resolve("log.jsonl"));
    }
    user.restart();
    user.click(".conversations .list-cell", "61 older");
    user.until(() -> ((ListView<?>) user.all(".conversations").getFirst()).getItems().size() == 61);
  }

  @Test
  void theHeaderFollowsTheBranch() throws IOException {
    Files.writeString(
        Files.createDirectory(user.project.resolve(".git")).resolve("HEAD"),
        "ref: refs/heads/fix/rounding\r\n");
    start(Mode.ASK);
    converse("Where", "Here.");
    user.sees(".whereabouts", "project · fix/rounding");
    Files.writeString(user.project.resolve(".git/HEAD"), "1a2b3c4d".repeat(5));
    server.then(Answer.text("There."));
    user.say("And now");
    user.sees(".whereabouts", "project · 1a2b3c4");
  }
}
