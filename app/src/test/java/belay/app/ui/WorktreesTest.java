package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Repository;
import belay.core.protocol.Mode;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WorktreesTest extends WindowCase {
  private static Answer write(String path, String content) {
    return Answer.call("write_file", Map.of("path", path, "content", content));
  }

  @Test
  void itsChangesComeBackAfterAPreviewAndItsRemovalSaysWhatIsLost() throws Exception {
    start(
        Mode.AUTO, write("a.txt", "from the agent"), write("b.txt", "B"), Answer.text("Written."));
    user.click(".worktree-choice .check-box");
    user.sees("is not in a git repository");
    Repository.init(user.project);
    user.click(".worktree-choice .check-box");
    user.click(".worktree-choice .check-box");
    user.sees("It starts from main at");
    user.say("Write");
    user.hears("Written.");
    assertThat(user.project.resolve("a.txt")).doesNotExist();

    Files.writeString(user.project.resolve("b.txt"), "mine");
    user.press("Bring back…");
    user.sees(".incoming", "clash: you created it too");
    user.click(".incoming .list-cell", "a.txt");
    user.sees(".incoming-diff", "from the agent");
    user.press("Keep mine, bring the rest");
    user.sees("Brought back 1 file.");
    assertThat(user.project.resolve("a.txt")).hasContent("from the agent");
    assertThat(user.project.resolve("b.txt")).hasContent("mine");

    user.press("Remove…");
    user.sees("Discards uncommitted work in 1 file: b.txt");
    user.press("Discard and remove");
    user.sees("worktree is gone");
    user.press("Restore");
    user.sees("Works in a worktree");
  }

  @Test
  void thePaletteStartsOneAndDeletingItsConversationAsksAboutItsWork() throws Exception {
    Repository.init(user.project);
    start(Mode.AUTO, write("a.txt", "A"), Answer.text("Written."));
    user.sees("What shall we work on?");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.K);
    user.say("in a worktree");
    user.sees("It starts from main at");
    user.say("Write");
    user.hears("Written.");

    user.click(".conversations .more");
    user.click(".menu-item", "Delete");
    user.sees(".ending-card", "Discards uncommitted work in 1 file: a.txt");
    user.click(".ending-card .button", "Delete");
    user.sees("What shall we work on?");
    assertThat(user.home.data().resolveSibling("data-worktrees")).isEmptyDirectory();
  }
}
