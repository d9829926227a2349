package belay.core.process.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
  @TempDir private Path folder;

  private String line(String... words) throws IOException {
    return CommandLine.of(new Program(List.of(words), folder, Map.of("Path", folder.toString())));
  }

  @Test
  void aProgramGetsItsWordsAsTheCRuntimeReadsThem() throws IOException {
    Files.createFile(folder.resolve("node.exe"));
    assertThat(line("node", "", "a b\\", "say \\\"hi\""))
        .endsWith(" \"\" \"a b\\\\\" \"say \\\\\\\"hi\\\"\"");
    assertThatThrownBy(() -> line("uvx")).hasMessage("uvx was not found");
  }

  @Test
  void aBatchFileGoesThroughCmdWhichExpandsNothing() throws IOException {
    Files.createFile(folder.resolve("npx"));
    Files.createFile(folder.resolve("npx.cmd"));
    assertThat(line("npx", "-y", "a&b", "%PATH%", "\""))
        .contains("cmd.exe", "npx.cmd")
        .endsWith(" -y \"a&b\" \"%%cd:~,%PATH%%cd:~,%\" \"\"\"\"\"");
    assertThatThrownBy(() -> line("npx", "a\nb")).hasMessageContaining("line breaks");
  }
}
