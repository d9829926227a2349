package belay.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes git repositories for tests. */
public final class Repository {
  private Repository() {}

  /** With one commit, of a file {@code notes.txt}. */
  public static void init(Path folder) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("notes.txt"), "first\n");
    for (String arguments :
        List.of("init -b main", "add .", "-c user.name=A -c user.email=a@example.com commit -mA")) {
      var git = new ProcessBuilder(("git " + arguments).split(" "));
      git.directory(folder.toFile()).redirectOutput(ProcessBuilder.Redirect.DISCARD);
      assertThat(git.start().waitFor()).isZero();
    }
  }
}
