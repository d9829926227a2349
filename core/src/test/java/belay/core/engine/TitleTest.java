package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Usage;
import belay.core.protocol.Filing;
import belay.core.protocol.Overview;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitleTest extends EngineCase {
  private CompletableFuture<?> suggest() {
    return rig.later(new Overview.SuggestTitle(chat.id()));
  }

  private String title() {
    return rig.ask(new Request.ListConversations()).all().getFirst().title();
  }

  @Test
  void theModelIsAskedOnceAndTheUsersTitleWins() throws Exception {
    chat.rest();
    String first = title();
    CompletableFuture<?> asked = suggest();
    Puppet.Step step = chat.puppet().steps.take();
    assertThat(step.prompt().tools()).isEmpty();
    assertThat(Chat.text(step.prompt().history().getFirst())).contains(first);
    rig.ask(new Filing.Rename(chat.id(), "Mine"));
    var usage = new Usage(90, 0, 4, null);
    step.reply()
        .complete(
            new Completion(Message.Assistant.saying("Theirs"), new Completion.Finished(), usage));
    asked.join();
    assertThat(title()).isEqualTo("Mine");
    assertThat(chat.await(Stored.Titled.class, 1).usage()).isEqualTo(usage);

    rig.ask(new Filing.Rename(chat.id(), ""));
    rig.restart(chat, () -> {});
    rig.ask(new Overview.SuggestTitle(chat.id()));
    assertThat(title()).isEqualTo("Theirs");
  }

  @Test
  void aTurnComesFirstAndAFailureLeavesTheFirstMessage() throws InterruptedException {
    chat.rest();
    String first = title();
    CompletableFuture<?> asked = suggest();
    Puppet.Step overtaken = chat.puppet().steps.take();
    chat.send("More");
    asked.join();
    assertThat(overtaken.reply().join().ending()).isEqualTo(new Completion.Cancelled());
    chat.heard();
    chat.rest();

    asked = suggest();
    chat.puppet()
        .steps
        .take()
        .reply()
        .complete(
            new Completion(Message.Assistant.saying("Half"), new Completion.Failed("Down"), null));
    asked.join();
    rig.ask(new Overview.SuggestTitle(chat.id()));
    assertThat(title()).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Title: "Fix the rounding."|Fix the rounding
      **Upgrade `jdbc`**|Upgrade jdbc
      請求書の丸めを修正。|請求書の丸めを修正
      Port it to C#|Port it to C#
      <think>Hm</think>|''
      {"title": "Fix"}|''
      ...|''
      'Sure!\\nFix the rounding'|''
      I am not able to say what a title for it is|''
      """)
  void onlyATitleIsUsed(String answer, String title) {
    assertThat(Titler.usable(answer.translateEscapes())).isEqualTo(title);
  }
}
