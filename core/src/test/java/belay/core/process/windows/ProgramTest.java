package belay.core.process.windows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.process.Program;
import belay.core.protocol.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.WINDOWS)
class ProgramTest extends LauncherCase {
  @Test
  void aBatchFileOnThePathGetsItsWordsAndThreeStreamsOfItsOwn() throws IOException {
    Files.writeString(folder.resolve("npx.cmd"), "@" + Actor.playing("relay") + " %*\r\n");
    variables.put("PATH", folder.toString());
    Program.Running running = start(List.of("npx", "-y", "@a/b", "c d"));
    var outcome = follow(running.tree());
    try (var input = running.input()) {
      input.write("héllo\n".getBytes(UTF_8));
    }
    try (var output = running.output()) {
      assertThat(output).hasBinaryContent("héllo\n".getBytes(UTF_8));
    }
    assertThat(outcome.join()).isEqualTo(new Outcome.Exited(0));
    assertThat(printed.text()).isEqualTo("relay|-y|@a/b|c d");
  }
}
