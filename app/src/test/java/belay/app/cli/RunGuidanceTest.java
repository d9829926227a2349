package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.ChatServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunGuidanceTest extends RunFixture {
  private void write(String name, String text) throws IOException {
    Path file = belay.project().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  @Test
  void saysWhatItLoadedAndStaysLeanWithAllTools() throws Exception {
    write("AGENTS.md", "Be brief.");
    write(".agents/skills/greet/SKILL.md", "---\ndescription: Greets\n---\nGreet $ARGUMENTS.");
    write(".agents/skills/broken/SKILL.md", "---\n");
    server.then(Answer.text("Hello."));

    var result = run("/greet Ada");
    assertThat(result.err())
        .containsSubsequence(
            "Loaded AGENTS.md, 1 skill",
            "broken/SKILL.md was not loaded",
            "Loaded the skill greet");
    assertThat(lastTold()).contains("Greet Ada.");
    String request = server.requests().getFirst().body().toString();
    assertThat(request).contains("Be brief.", "\"skill\"", "\"web_fetch\"", "\"submit_plan\"");
    assertThat(request.getBytes(UTF_8).length).isLessThanOrEqualTo(12_000);
  }

  @Test
  void nobodyAnswersAndThePlanIsTheAnswer() throws Exception {
    server.then(
        Answer.call("ask_user", Map.of("question", "Which?")),
        Answer.call("web_fetch", Map.of("url", server.baseUrl())),
        Answer.call("submit_plan", Map.of("plan", "# Plan\n1. Write a")),
        Answer.call("write_file", Map.of("path", "a", "content", "b")),
        Answer.text("That is my plan."));

    var result = run("--mode", "plan", "Go");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out().lines()).containsExactly("# Plan", "1. Write a");
    assertThat(server.requests().stream().skip(1).map(ChatServer.Asked::last).collect(joining()))
        .containsSubsequence(
            "Nobody can answer",
            "Nobody can approve this",
            "printed as your answer",
            "Plan mode only reads");
  }
}
