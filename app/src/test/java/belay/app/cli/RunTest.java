package belay.app.cli;

import static belay.app.support.Answer.call;
import static belay.app.support.Answer.shell;
import static belay.app.support.Answer.text;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Home;
import belay.app.settings.Key;
import belay.app.settings.Provider;
import belay.app.support.Answer;
import belay.app.support.Belay;
import belay.app.support.ChatServer;
import belay.core.model.Endpoint;
import belay.core.protocol.Json;
import belay.core.protocol.Mode;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunTest extends RunFixture {
  @Test
  void printsTheAnswerApartFromProgressAndLoadsNoJavaFx() throws Exception {
    Path loaded = scratch.resolve("classes");
    belay = new Belay(scratch, Belay.classes("-Xlog:class+load:file=\"" + loaded + "\""));
    server.then(shell("echo hi", 30).saying("Let me see."), text("Voilà \u001b[2J🚀"));
    var result = run("--yes", "Go");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out().lines()).containsExactly("Voilà ␛[2J🚀");
    assertThat(result.err()).containsSubsequence("Let me see.", "echo hi", "job j1: completed");
    assertThat(Files.readString(loaded)).contains("okhttp3.").doesNotContain("javafx.");
  }

  @Test
  void printsUpdatesThatReadBack() throws Exception {
    server.then(text("A\u009b\u001bB"));
    String out = belay.start("\uFEFFone\r\ntwo é\r\n", onServer("--json", "-")).end().out();
    assertThat(out).doesNotContain("\u009b", "\u001b");
    assertThat(out.lines().map(line -> Json.MAPPER.readValue(line, Update.class).event()))
        .contains(new Stored.UserSaid("one\ntwo é", null, List.of()))
        .anyMatch(
            event ->
                event instanceof Stored.ModelReplied reply
                    && reply.message().text().equals("A\u009b\u001bB"));
  }

  @Test
  void takesAPromptAsItStands() throws Exception {
    Files.writeString(belay.project().resolve("notes"), "--yes other");
    server.otherwise(_ -> text("Yes."));
    for (String prompt : List.of("@notes", "- first\n- second", "-Check this")) {
      assertThat(run(prompt).status()).isZero();
      assertThat(lastTold()).isEqualTo(prompt);
    }
    assertThat(run("--", "--yes").status()).isZero();
    assertThat(lastTold()).isEqualTo("--yes");
  }

  @Test
  void grantsAccessOnlyByThisCommandLine() throws Exception {
    Home.under(belay.home()).settings().update(settings -> settings.withMode(Mode.FULL));
    server.then(
        text("Ready."),
        call("write_file", Map.of("path", "../made", "content", "x")),
        text("I could not."));
    String id =
        run("--yes", "First").err().lines().findFirst().orElseThrow().replace("Conversation ", "");
    var result = run("--resume", id, "Second");
    assertThat(result.out().lines()).containsExactly("I could not.");
    assertThat(lastTold()).contains("--yes");
    assertThat(belay.project().resolveSibling("made")).doesNotExist();
  }

  @Test
  void continuesOnlyInTheSameFolder() throws Exception {
    server.then(text("Ready."));
    run("First");
    var result = run("-C", scratch.toString(), "--continue", "Second");
    assertThat(result.status()).isOne();
    assertThat(result.err()).contains("no conversation to continue");
  }

  @Test
  void goesOnAfterEachKindOfFailureWithNothingLost() throws Exception {
    Home.under(belay.home()).settings().update(settings -> settings.withRetries(0));
    belay.setVariable("OPENAI_API_KEY", "sk-refused-0123456789");
    server.then(
        Answer.error(401, "Bad key sk-refused-0123456789"),
        Answer.cut("Half a"),
        call("teleport", "{}"),
        call("read_file", "{\"path\": "),
        text("Recovered."));
    String wrongUrl = server.baseUrl().replace("/v1", "");

    assertFailed(
        belay.run("run", "--base-url", wrongUrl, "--model", "m", "one"),
        "as in " + server.baseUrl());
    assertFailed(run("--continue", "two"), "refused the key");
    assertFailed(run("--continue", "three"), "before the reply was complete");
    var result = run("--continue", "four");

    assertThat(result.status()).isZero();
    assertThat(result.out().lines()).containsExactly("Recovered.");
    assertThat(result.err()).containsSubsequence("teleport", "JSON").doesNotContain("Half a");
    ChatServer.Asked last = server.requests().getLast();
    assertThat(last.body().path("messages").findValuesAsString("content"))
        .containsSubsequence("one", "two", "three", "four");
    assertThat(last.body().path("messages").findValuesAsString("arguments"))
        .containsExactly("{}", "{}");
    try (var files = Files.walk(belay.home())) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content().doesNotContain("sk-refused"));
    }
  }

  @Test
  void sendsAKeyOnlyWhereItBelongs() throws Exception {
    belay.setVariable("OPENAI_API_KEY", "from-the-variable");
    belay.setVariable("MINE", "set-up-for-it");
    server.otherwise(
        asked ->
            asked.last().equals("Look")
                ? shell("echo \"[$MINE$OPENAI_API_KEY]\"", 30)
                : text("Yes."));
    Home home = Home.under(belay.home());
    home.keys(Map.of()).save("http://127.0.0.1:1/v1", new Key.Saved("for-another"));
    run("Hi");
    home.settings()
        .update(all -> all.withProvider(new Provider(Endpoint.Api.CHAT, server.baseUrl(), "m")));
    belay.run("run", "Hi");
    run("Hi");
    home.keys(Map.of()).save(server.baseUrl(), new Key.Variable("MINE"));
    belay.run("run", "--yes", "Look");
    assertThat(server.requests())
        .extracting(ChatServer.Asked::authorization)
        .containsExactly(
            "Bearer from-the-variable", "", "", "Bearer set-up-for-it", "Bearer set-up-for-it");
    assertThat(lastTold()).contains("[]");
  }

  private static void assertFailed(Belay.Result result, String advice) {
    assertThat(result.status()).isOne();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(advice).doesNotContain("sk-refused", "Exception");
  }
}
