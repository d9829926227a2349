package belay.core.engine;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class InstructionsTest extends GuidanceCase {
  @Test
  void theUsersComeFirstAndThenTheProjectsFromItsRootDown() throws IOException {
    Files.createDirectory(scratch.resolve(".git"));
    write("~/.claude/CLAUDE.md", "claude's global");
    write("../AGENTS.md", "of the root");
    write("../CLAUDE.md", "beside it");
    write("AGENTS.md", "overridden");
    write("AGENTS.override.md", "of the folder");
    // A repository that holds the whole home is one of dotfiles.
    assertThat(nextPrompt())
        .containsSubsequence("claude's global", "of the folder")
        .doesNotContain("of the root");

    replaceEngine(
        32, Map.of("HOME", "/nowhere", "CODEX_HOME", rig.home.resolve("codex").toString()));
    write("~/codex/AGENTS.md", "codex's global");
    assertThat(nextPrompt())
        .containsSubsequence("codex's global", "of the root", "of the folder")
        .doesNotContain("beside it", "overridden");
    assertThat(loaded().files()).endsWith("../AGENTS.md", "AGENTS.override.md");

    write("~/.config/belay/AGENTS.md", "belay's global");
    assertThat(nextPrompt()).contains("belay's global").doesNotContain("codex's global");
  }

  @Test
  void thePromptChangesOnlyAtTheTurnAfterAnEdit() throws IOException {
    write("AGENTS.md", "Use tabs. " + Rig.KEY);
    assertThat(nextPrompt()).doesNotContain(Rig.KEY);
    write("AGENTS.md", "Use tabs.");
    String first = nextPrompt();
    assertThat(nextPrompt()).isEqualTo(first);

    write("AGENTS.md", "Use spaces.");
    chat.call("jobs");
    assertThat(chat.prompt().system()).isEqualTo(first);
    assertThat(nextPrompt()).contains("Use spaces.").doesNotContain("Use tabs.");

    Files.delete(file("AGENTS.md"));
    assertThat(nextPrompt()).doesNotContain("<instructions");
    assertThat(loaded().headline()).isEqualTo("Loaded no instructions");
    assertThat(chat.events(GuidanceEvent.class)).hasSize(4);
  }

  @Test
  void aFileAsWindowsSavesItReadsTheSame() throws IOException {
    write("Agents.MD", "Café\nnext");
    String clean = nextPrompt();
    assertThat(clean).contains("Café\nnext");

    write("Agents.MD", "\uFEFF\r\nCafé\r\nnext\r\n");
    assertThat(nextPrompt()).isEqualTo(clean);
    Files.writeString(file("Agents.MD"), "Café\r\nnext", UTF_16);
    assertThat(nextPrompt()).isEqualTo(clean);
  }

  @Test
  void claudesFileStandsInWithItsImports() throws IOException {
    write("AGENTS.md", " \n");
    write(
        "CLAUDE.md",
        """
        See @docs/a.md, and (@package.json). Ask @someone about @Override or me@code.md.
        Not `@code.md`, <!-- @code.md --> nor @gone.md
        ```
        @code.md
        ```
        - @docs/my\\ notes.md#top
        """);
    write("docs/a.md", "@b.md @../CLAUDE.md");
    write("docs/b.md", "b");
    write("docs/my notes.md", "notes");
    write("package.json", "{}");
    write("code.md", "code");
    write("CLAUDE.local.md", "mine");
    nextPrompt();
    assertThat(loaded().files())
        .containsExactly(
            "CLAUDE.md",
            "docs/a.md",
            "docs/b.md",
            "package.json",
            "docs/my notes.md",
            "CLAUDE.local.md");
    assertThat(loaded().problems())
        .containsExactly("CLAUDE.md: @gone.md was not loaded: no such file.");

    write("AGENTS.md", "docs/b.md");
    nextPrompt();
    assertThat(loaded().files())
        .as("a link, checked out on Windows")
        .containsExactly("AGENTS.md", "docs/b.md");
  }

  @Test
  void aProjectPullsNothingInFromOutsideButTheUserMay() throws IOException {
    Path secret = write("~/.ssh/id", "SECRET");
    write(".git/config", "SECRET");
    link("AGENTS.md", secret);
    link("linked.md", secret);
    link("out", secret.getParent());
    write("CLAUDE.md", "@~/.ssh/id @../home/.ssh/id @linked.md @out/id @.git/config @" + secret);
    write("~/.claude/CLAUDE.md", "@~/style.md");
    write("~/style.md", "my style");

    assertThat(nextPrompt()).contains("my style").doesNotContain("SECRET");
    assertThat(loaded().problems())
        .contains(
            "AGENTS.md was not loaded: it leads outside the project.",
            "CLAUDE.md: @~/.ssh/id was not loaded: it is outside the project.",
            "linked.md was not loaded: it leads outside the project.");
  }

  @Test
  void whatIsTooLargeOrBrokenIsNamedAndTheRestLoads() throws IOException {
    write("AGENTS.override.md", "\0");
    write("AGENTS.md", "@more.md @last.md\n" + "123456789\n".repeat(7000));
    write("more.md", "x".repeat(64_000));
    write("last.md", "last");
    assertThat(nextPrompt()).contains("Read on from line 6400").hasSizeLessThan(132_000);
    assertThat(loaded().problems())
        .containsExactly(
            "AGENTS.override.md was not loaded: it is not text. Save it as UTF-8.",
            "AGENTS.md was cut in line 6400: instructions may have 64 kB a file, and 128 kB in all.",
            "last.md was not loaded: instructions may have 128 kB in all.");
  }

  @Test
  void aSubfoldersFileIsToldOnceWhenTheAgentGetsThere() throws IOException {
    write("web/AGENTS.md", "Use pnpm.");
    write("web/docs/agents.md", "A page about agents.");
    write("web/docs/page", "text");
    String prompt = nextPrompt();
    assertThat(prompt).doesNotContain("pnpm");

    assertThat(chat.call("read_file", "path", "web/docs/page"))
        .contains("instructions for web/", "Use pnpm.")
        .doesNotContain("about agents");
    assertThat(nextPrompt()).isEqualTo(prompt);
    assertThat(chat.call("read_file", "path", "web/docs/page")).doesNotContain("pnpm");

    write("web/AGENTS.md", "Use bun.");
    nextPrompt();
    assertThat(chat.run("true", "cwd", "web")).contains("Use bun.");
  }

  @Test
  void aRuleHoldsAlwaysOrOnceTheAgentComesToOneOfItsPaths() throws IOException {
    write("AGENTS.md", "Use tabs.");
    write("~/.claude/rules/mine.md", "Be brief.");
    write(".claude/rules/team/all.md", "---\r\ndescription: unseen\r\n---\r\nTest first.");
    write(
        ".claude/rules/list.md", "---\npaths:\n  - \"lib/**\"\n  - src/**/*.{ts,js}\n---\nLISTED");
    write(".claude/rules/text.md", "---\npaths: *.{c,h}, src/api\n---\nCOMMAS");
    write(".claude/rules/bare.md", "---\npaths:\n  - **/*.go\n  - \"*.ts\"\n---\nBARE");
    write(".claude/rules/other.md", "---\npaths: [docs/**, \"!*.md\"]\n---\nOTHER");
    link(".claude/rules/out.md", write("~/diary", "SECRET"));
    link(".claude/rules/loop", file(".claude/rules"));
    write("src/api/a.ts", "text");

    assertThat(nextPrompt())
        .containsSubsequence("Be brief.", "Use tabs.", "Test first.")
        .doesNotContain("unseen", "LISTED", "COMMAS", "BARE", "OTHER", "SECRET");
    assertThat(chat.run("true")).doesNotContain("instructions for");
    assertThat(chat.call("read_file", "path", "src/api/a.ts"))
        .contains("for lib/**, src/**/*.{ts,js}.", "LISTED", "COMMAS", "BARE")
        .doesNotContain("OTHER");
    nextPrompt();
    assertThat(chat.call("read_file", "path", "src/api/a.ts")).doesNotContain("LISTED");
  }

  @Test
  void inTheHomeADownloadsInstructionsAreNotLoaded() throws IOException {
    write(".ssh/id", "SECRET");
    write("download/AGENTS.md", "@../.ssh/id");
    write("download/page", "text");
    replaceEngine(32, Map.of("HOME", rig.project.toString()));
    nextPrompt();
    assertThat(chat.call("read_file", "path", "download/page"))
        .contains("text")
        .doesNotContain("SECRET");
  }

  @Test
  void instructionsThatFillTheWindowAreNamed() throws IOException {
    chat.rest();
    rig.useModel("small", 8000);
    write("AGENTS.md", "Mind this rule. ".repeat(1900));
    chat.send("hi");
    chat.heard();
    chat.reply(Message.Assistant.saying(""), new Completion.Overflowed("Too long.", 8000));
    assertThat(chat.await(Stored.TurnEnded.class, 2).end().text())
        .contains("window of 8k tokens", "tokens of instructions", "Shorten AGENTS.md");
  }
}
