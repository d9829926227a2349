package belay.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.shell.Folders;
import belay.core.shell.Token;
import belay.core.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserHomeTest {
  private static final String ACCOUNT = "user.home";

  @Test
  void aTildeLeadsWhereTheShellsDoesAlsoIfTheAccountHasAnotherHome(@TempDir Path other)
      throws IOException {
    Path home = Path.of(System.getenv("HOME")).toRealPath();
    String account = System.setProperty(ACCOUNT, other.toString());
    try {
      assertThat(new Workspace(other).resolve("~")).isEqualTo(home);
      assertThat(Folders.named(new Token.Word("~", false), other)).contains(home);
    } finally {
      System.setProperty(ACCOUNT, account);
    }
  }

  @Test
  void aHomeThatIsNoAbsolutePathGivesWayToTheAccounts() {
    assertThat(UserHome.of(Map.of("HOME", "here"))).isEqualTo(Path.of(System.getProperty(ACCOUNT)));
  }
}
