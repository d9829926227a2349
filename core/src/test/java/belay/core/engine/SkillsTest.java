package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.ToolSpec;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.ListSkills;
import belay.core.protocol.Mode;
import belay.core.protocol.Revision;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class SkillsTest extends GuidanceCase {
  private Path skill(String folder, String fields, String body) throws IOException {
    return write(folder + "/SKILL.md", "---\n" + fields + "\n---\n" + body).getParent();
  }

  private List<String> tools() {
    return chat.prompt().tools().stream().map(ToolSpec::name).toList();
  }

  @Test
  void onlyTheDescriptionIsToldUntilItIsUsedWhichAsksNothing() throws IOException {
    assertThat(tools()).doesNotContain("skill");
    Path folder =
        skill(
            "~/.claude/skills/pdf", "name: pdf\ndescription: >\n  Fills\n  forms", "Read forms.md");
    write("~/.claude/skills/pdf/forms.md", "field by field");
    link("~/.claude/skills/pdf/leak", write("~/diary", "private"));
    chat = rig.chat(Mode.ASK);

    assertThat(chat.prompt().system()).contains("- pdf: Fills forms").doesNotContain("forms.md");
    assertThat(chat.call("skill", "name", "pdf"))
        .contains("Read forms.md", folder.toRealPath().toString());
    assertThat(chat.call("read_file", "path", folder + "/forms.md")).contains("field by field");
    assertThat(chat.call("skill", "name", "other")).contains("no such skill");

    chat.begin("read_file", "path", folder + "/leak");
    assertThat(chat.answer(1, false, "").subject()).endsWith("diary");
  }

  @Test
  void aMessageThatNamesOneBringsItsText() throws IOException {
    skill(
        ".agents/skills/fix",
        "description: d\nargument-hint: [issue] [how]\ndisable-model-invocation: true",
        "Fix $ARGUMENTS: $ARGUMENTS[1], $0, $5.");
    skill(".codex/skills/ship", "description: d", "Ship.");
    write(".codex/skills/ship/agents/openai.yaml", "policy:\n  allow_implicit_invocation: false");
    skill(".agents/skills/lore", "description: d\nuser-invocable: false", "Lore.");

    assertThat(say("/fix $12 \"with care\""))
        .startsWith("/fix $12")
        .contains("Fix $12 \"with care\": with care, $12, $5.");
    assertThat(chat.prompt().system()).contains("- lore").doesNotContain("- fix", "- ship");
    assertThat(chat.call("skill", "name", "fix")).contains("Only the user");
    assertThat(say("/lore")).isEqualTo("/lore");
    assertThat(say("/usr/bin is full")).isEqualTo("/usr/bin is full");
    assertThat(rig.ask(new ListSkills(rig.project.toString())).all())
        .containsExactly(
            new ListSkills.Offer("fix", "[issue] [how]", "d"),
            new ListSkills.Offer("ship", "", "d"));
  }

  @Test
  void skillsLoadAsPeopleWriteThemAndBrokenOnesAreNamed() throws IOException {
    skill(
        ".claude/skills/colon",
        "name: \"colon\"\ndescription: Use when: asked,\n  or not\nmetadata:\n  a: b",
        "x");
    write(".claude/skills/group/bare/skill.md", "# Bare text\nmore");
    write(
        ".claude/skills/windows/SKILL.md",
        "\uFEFF---\r\nname: Two Words\r\ndescription: CRLF\r\n---\r\nx");
    write(".claude/skills/open/SKILL.md", "---\nname: open\n");
    skill(".claude/skills/prose", "just words", "x");
    link(".claude/skills/outside", skill("~/elsewhere", "description: not ours", "x"));

    assertThat(nextPrompt())
        .endsWith("- colon: Use when: asked, or not\n- bare: Bare text…\n- windows: CRLF");
    assertThat(loaded().problems())
        .containsExactly(
            ".claude/skills/open/SKILL.md was not loaded: its front matter has no closing ---.",
            ".claude/skills/outside was not loaded: it leads outside the project.",
            ".claude/skills/prose/SKILL.md was not loaded: its front matter is not YAML, from line 2.");
  }

  @Test
  void theProjectsGoesBeforeTheUsersAndALinkIsNoSecondSkill() throws IOException {
    link(".claude/skills/test", skill(".agents/skills/test", "description: ours", "Ours."));
    skill("~/.agents/skills/test", "description: mine", "Mine.");
    assertThat(nextPrompt()).endsWith(":\n- test: ours");
    assertThat(loaded().problems())
        .containsExactly(
            "~/.agents/skills/test/SKILL.md was not loaded: .agents/skills/test has the same name.");
  }

  @Test
  void aSubagentHasTheInstructionsAndSkillsButCannotStartTheUsers() throws IOException {
    write("AGENTS.md", "Use tabs.");
    skill(".agents/skills/lore", "description: d", "Lore.");
    skill(".agents/skills/ship", "description: d\ndisable-model-invocation: true", "Ship.");
    nextPrompt();
    Chat subagent = rig.subagent(chat, "j1", "/ship");
    chat.begin("subagent", "title", "Ship", "task", "/ship");

    assertThat(subagent.heard()).isEqualTo("/ship");
    assertThat(subagent.prompt().system()).contains("Use tabs.", "- lore");
    assertThat(subagent.call("skill", "name", "lore")).contains("Lore.");
  }

  @Test
  void claudesCommandsAreSkillsNamedByTheirPath() throws IOException {
    write(".claude/commands/git/push.md", "Push $ARGUMENTS.");
    write(".claude/commands/test.md", "Shadowed.");
    write("~/.claude/commands/Tidy.MD", "---\nname: no\ndescription: Tidies\n---\nTidy up.");
    skill("~/.agents/skills/test", "description: d", "Test.");

    assertThat(say("/git:push main")).contains("Push main.");
    assertThat(chat.prompt().system()).endsWith(":\n- test: d\n- Tidy: Tidies");
    assertThat(chat.call("skill", "name", "git:push")).contains("Only the user");
    assertThat(say("/test")).contains("Test.").doesNotContain("Shadowed");
    assertThat(say("/commands")).isEqualTo("/commands");
  }

  @Test
  void aLongOneIsCutAndASummaryNamesThoseThatItLoses() throws IOException {
    skill(".agents/skills/long", "description: d", "$ARGUMENTS\n".repeat(50_000));
    skill(".agents/skills/unused", "description: d", "x");
    nextPrompt();
    assertThat(chat.call("skill", "name", "long", "arguments", "word ".repeat(20)))
        .contains("Read on in " + file(".agents/skills/long/SKILL.md").toRealPath())
        .hasSizeLessThan(200_000);
    chat.rest();
    rig.restart(chat, () -> {});

    rig.ask(new Revision.Compact(chat.id()));
    chat.heard();
    chat.reply(Message.Assistant.saying("Notes."), new Completion.Finished());
    assertThat(chat.await(HistoryEvent.Compacted.class, 1).summary())
        .contains("those that you still follow: long\n");
  }

  @Test
  void manySkillsShareABudget() throws IOException {
    int bare = chat.prompt().system().length();
    for (int i = 0; i < 200; i++) {
      skill(".agents/skills/s" + i, "description: " + "word ".repeat(100), "x");
    }
    assertThat(nextPrompt()).contains("- s99: word word").hasSizeLessThan(bare + 16_200);
    assertThat(loaded().problems()).singleElement().asString().contains("16 kB", "200 of 200");
  }
}
