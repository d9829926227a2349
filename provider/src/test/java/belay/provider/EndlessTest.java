package belay.provider;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Endpoint;
import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndlessTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "CHAT|{'choices':[{'delta':{'content':'%s'}}]}",
        "CHAT|{'choices':[{'delta':{'tool_calls':[{'function':{'arguments':'%s'}}]}}]}",
        "ANTHROPIC|{'type':'content_block_delta','index':5,'delta':{'partial_json':'%s'}}",
        "RESPONSES|{'type':'response.function_call_arguments.delta','delta':'%s'}"
      })
  void aReplyWithoutEndIsEndedAndNotAskedForAgain(Endpoint.Api api, String event)
      throws IOException {
    try (var wire = new Wire()) {
      wire.use(wire.endpoint(api).with(new Endpoint.Recourse(3, null)));
      var events = Collections.nCopies(9, event.formatted("a".repeat(1_000_000)));

      Completion reply = wire.answer(Replies.endingIn(api, events.toArray(String[]::new)));

      assertThat(reply.ending()).asString().contains("was ended at 8 million characters");
      assertThat(wire.retries).isEmpty();
    }
  }
}
