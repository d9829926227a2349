package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Key;
import belay.app.settings.Provider;
import belay.app.support.Answer;
import belay.app.support.ChatServer;
import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ModelsTest extends WindowCase {

  @Test
  void aModelIsPickedFromTheListAndItsSmallWindowIsWidened() {
    user.keychain.absent = true;
    server
        .serving("/v1/models", "{'data':[{'id':'big:1'},{'id':'small:1'}]}")
        .serving(
            "/api/ps",
            "{'models':[{'name':'small:1','context_length':4096},{'name':'small:1-32k','context_length':32768}]}")
        .serving("/api/create", "{'status':'success'}")
        .then(Answer.text("No tools for me."))
        .otherwise(_ -> Answer.shell("echo ok", 1));
    user.open(user.project);
    user.sees("No keychain was found");
    user.fill("#base-url", server.baseUrl());
    user.fill("#key", "pasted");
    user.robot.type(KeyCode.ENTER);
    user.click(".models .button", "big:1");
    user.sees(".banner.warning", "did not call the tool");

    user.press("List models");
    user.click(".models .button", "small:1");
    user.sees(".banner.warning", "4,096 tokens is too small");
    user.press("Make a copy");
    user.sees(".banner", "context window is 32,768 tokens");
    user.press("Start");

    user.sees(".model", "small:1-32k");
    assertThat(user.home.keys(Map.of()).find(server.baseUrl())).contains(new Key.Saved("pasted"));
  }

  @Test
  void theModelAndItsEffortChangeInMidConversation() {
    try (ChatServer other = new ChatServer().then(Answer.text("Second speaking."))) {
      user.home
          .settings()
          .update(
              it -> it.withProvider(new Provider(Endpoint.Api.CHAT, other.baseUrl(), "second")));
      start(Mode.ASK, Answer.text("First speaking."));
      user.say("one");
      user.hears("First speaking.");

      choose("second");
      user.sees(".model", "second");
      choose("effort: high");
      user.sees(".model", "second · high");
      user.say("two");

      user.hears("Second speaking.");
      assertThat(other.requests().getLast().body().toString())
          .contains("First speaking.", "\"reasoning_effort\":\"high\"");
    }
  }

  @Test
  void aConversationKeepsItsModelWhenAnotherChangesAlsoAfterARestart() {
    try (ChatServer other = new ChatServer()) {
      user.home
          .settings()
          .update(
              it -> it.withProvider(new Provider(Endpoint.Api.CHAT, other.baseUrl(), "second")));
      start(Mode.ASK, Answer.text("First."), Answer.text("Still me."), Answer.text("And again."));
      user.say("one");
      user.hears("First.");
      user.press("New conversation");
      choose("second");
      user.sees(".model", "second");

      user.click(".conversations .list-cell", "one");
      user.sees(".model", "tiny");
      user.say("two");
      user.hears("Still me.");
      user.restart();
      user.hears("Still me.");
      user.say("three");
      user.hears("And again.");
      assertThat(other.requests()).isEmpty();
    }
  }

  @Test
  void aRetryIsCountedDownAndVoidsWhatWasStreamed() {
    user.home.settings().update(it -> it.withRetries(50));
    start(Mode.ASK, Answer.cut("Half a sen"), Answer.stall("Anew "));
    server.otherwise(_ -> Answer.error(503, "Busy"));
    user.say("one");
    user.sees("Anew");
    user.sees(".retrying", "Retry 1 of 50");
    assertThat(user.read(() -> user.find(".root", "Half a sen"))).isEmpty();
    user.click(".retrying .button", "Stop");
    user.seesNo(".retrying");

    user.say("two");
    user.sees(".retrying", " of 50 in ");
    user.click(".retrying .button", "Stop");
    user.seesNo(".retrying");
  }

  @Test
  void aFallbackIsChosenAndRemovedInTheSettings() {
    try (ChatServer other = new ChatServer().then(Answer.text("Standing in."))) {
      user.home.keys(Map.of()).save(other.baseUrl(), new Key.Saved("its-own"));
      user.home
          .settings()
          .update(
              it -> it.withProvider(new Provider(Endpoint.Api.CHAT, other.baseUrl(), "second")));
      start(Mode.ASK, Answer.error(402, "No money"));
      user.robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
      fire("Use as fallback");
      user.sees("Stop using as fallback");
      fire("Cancel");
      user.say("one");
      user.hears("Standing in.");
      assertThat(other.requests().getLast().authorization()).isEqualTo("Bearer its-own");

      user.robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
      fire("Remove");
      user.seesNo(".set-up-models");
      assertThat(user.home.settings().read().fallback()).isNull();
      assertThat(user.home.keys(Map.of()).all()).isEmpty();
    }
  }

  private void choose(String item) {
    user.click(".model");
    user.click(".menu-item", item);
  }

  /** For a button that may be scrolled out of sight. */
  private void fire(String text) {
    user.sees(".button", text);
    user.robot.interact(() -> ((Button) user.find(".button", text).orElseThrow()).fire());
  }
}
