package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.Browse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
  @TempDir Path scratch;

  @Test
  void listsOnlyFoldersWithTheHiddenOnesLast() throws IOException {
    for (String name : List.of("b", ".git", "A", "-rf $(x)")) {
      Files.createDirectory(scratch.resolve(name));
    }
    Files.writeString(scratch.resolve("file"), "");
    Path real = scratch.toRealPath();

    assertThat(BrowseHandler.list(scratch.resolve("b/..").toString()))
        .isEqualTo(
            new Browse.Folder(
                real.toString(),
                real.getParent().toString(),
                List.of("-rf $(x)", "A", "b", ".git"),
                0));
  }

  @Test
  void namesWhatIsNoFolder() throws IOException {
    Path file = Files.writeString(scratch.resolve("file"), "");
    for (String path : List.of(file.toString(), scratch.resolve("gone").toString(), "nul\0")) {
      assertThatThrownBy(() -> BrowseHandler.list(path))
          .hasMessage("There is no folder " + path + ".");
    }
  }
}
