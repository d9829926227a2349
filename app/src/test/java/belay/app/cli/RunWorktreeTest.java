package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Repository;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunWorktreeTest extends RunFixture {
  @Test
  void worksInAWorktreeWhoseChangesAreBroughtBackOnRequest() throws Exception {
    Repository.init(belay.project());
    server.then(
        Answer.call("write_file", Map.of("path", "new.txt", "content", "new")),
        Answer.text("Done."));
    String told = run("--worktree", "Write a file").err();
    assertThat(told).contains("on branch belay/write-a-file-", "Uncommitted changes");
    assertThat(belay.project().resolve("new.txt")).doesNotExist();

    String id = told.lines().findFirst().orElseThrow().replace("Conversation ", "");
    assertThat(belay.run("worktree", "remove", id).err()).contains("uncommitted work in new.txt");
    assertThat(belay.run("worktree", "bring-back", id).out()).contains("created new.txt");
    assertThat(belay.project().resolve("new.txt")).hasContent("new");
    assertThat(belay.run("worktree", "remove", id).status()).isZero();
  }
}
