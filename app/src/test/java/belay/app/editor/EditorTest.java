package belay.app.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
  @TempDir Path programs;

  @Test
  void theFirstKnownEditorIsUsedUnlessAnotherIsNamed() throws IOException {
    String code = install("code");
    String kate = install("kate");
    Path file = programs.resolve("-a {line} $(b).py");
    assertThat(editor("").command(file, 12)).containsExactly(code, "--goto", file + ":12");
    assertThat(editor("kate").command(file, 12)).containsExactly(kate, "--line", "12", "" + file);
  }

  @Test
  void onlyAnEditorThatKnowsSshIsSentToAnotherMachine() throws IOException {
    String code = install("code");
    install("kate");
    assertThat(editor("").commandOn("me@box", "/src/a b.py", 12))
        .containsExactly(code, "--remote", "ssh-remote+me@box", "--goto", "/src/a b.py:12");
    assertThatThrownBy(() -> editor("kate").commandOn("box", "/src/a.py", 1))
        .hasMessageContaining("This file is on box");
    assertThatThrownBy(() -> editor("").commandOn("box", "--install-extension=x", 1))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void aCommandMayNameAnyProgram() throws IOException {
    String mine = install("my editor");
    Path file = programs.resolve("a.py");
    assertThat(editor('"' + mine + "\" +{line} {file}").command(file, 3))
        .containsExactly(mine, "+3", "" + file);
    assertThat(editor("\"my editor\" -w").command(file, 3)).containsExactly(mine, "-w", "" + file);
  }

  @Test
  void nothingThatCouldRunTheFileOrItsNameIsStarted() throws IOException {
    for (String program : List.of("xdg-open", "sh", "code.cmd")) {
      install(program);
    }
    Map.of(
            "xdg-open", "could run the file",
            "sh -c \"vi {file}\"", "an argument of its own",
            "code.cmd", "cannot be passed safely",
            "absent", "absent was not found")
        .forEach(
            (setting, why) ->
                assertThatThrownBy(() -> editor(setting).command(programs.resolve("a&b"), 1))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(why));
  }

  private Editor editor(String setting) {
    return new Editor(setting, List.of(programs));
  }

  private String install(String name) throws IOException {
    Path program = Files.createFile(programs.resolve(name));
    assertThat(program.toFile().setExecutable(true)).isTrue();
    return program.toString();
  }
}
