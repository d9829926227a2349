package belay.app.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.app.support.Belay;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each real shell that is installed completes a value and a folder. */
@DisabledOnOs(OS.WINDOWS)
class CompletionTest {
  @TempDir Path scratch;

  @BeforeEach
  void putBelayOnThePath() throws Exception {
    String command = Belay.launcher().stream().map(it -> "'" + it + "'").collect(joining(" "));
    Path launcher =
        Files.writeString(scratch.resolve("belay"), "#!/bin/sh\n" + command + " \"$@\"");
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    Files.createDirectories(scratch.resolve("project/my shop"));
    Files.createFile(scratch.resolve("project/my file"));
  }

  @Test
  void bash() throws Exception {
    String script =
        """
        eval "$(belay completion bash)"
        tab() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _belay "$1" "${!#}"; echo "${COMPREPLY[*]}"; }
        tab belay run --yes --mode p; tab belay run -C my; tab belay doc; tab belay run --li
        """;
    assertThat(run("bash", script).lines())
        .containsExactly("plan", "my shop", "doctor", "--linger");
  }

  @Test
  void zsh() throws Exception {
    String script =
        """
        zmodload zsh/zpty; zpty z zsh -f
        zpty -w z 'autoload compinit; compinit -u -D; eval "$(belay completion zsh)"'
        zpty -w z $'belay run --mode p\\t-C my\\t\\C-aprint -r -- >typed '
        zpty -w z exit; zpty -r z >/dev/null; cat typed
        """;
    assertThat(run("zsh", script)).startsWith("belay run --mode plan -C my shop");
  }

  @Test
  void fish() throws Exception {
    String script =
        """
        belay completion fish | source
        complete -C 'belay run --mode pl'; complete -C 'belay run -C my'
        """;
    assertThat(run("fish", script)).contains("plan", "my shop/").doesNotContain("auto", "my file");
  }

  @Test
  void powerShell() throws Exception {
    String script =
        """
        belay completion powershell | Out-String | Invoke-Expression
        'belay run --mode p', 'belay run -C my' | % { (TabExpansion2 $_).CompletionMatches.ListItemText }
        """;
    assertThat(run("pwsh", script).lines()).containsExactly("plan", "my shop");
  }

  private String run(String shell, String script) throws Exception {
    String path = System.getenv("PATH");
    assumeTrue(
        Stream.of(path.split(":")).anyMatch(folder -> new File(folder, shell).canExecute()),
        "No " + shell + " on the PATH.");
    try (var user = new Belay(scratch, List.of(shell, "-c", script))) {
      user.setVariable("PATH", scratch + ":" + path);
      user.setVariable("POWERSHELL_TELEMETRY_OPTOUT", "1");
      var result = user.run();
      assertThat(result.status()).as(result.err()).isZero();
      return result.out();
    }
  }
}
