package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.agent.Setting;
import belay.core.model.Cancellation;
import belay.core.model.Catalog;
import belay.core.model.Completion;
import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Model;
import belay.core.model.Models;
import belay.core.model.Prompt;
import belay.core.model.ToolCall;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ModelChoiceTest {
  private static final Endpoint ENDPOINT = new Endpoint(Endpoint.Api.CHAT, "none", "m", "", null);

  private final CompletableFuture<Integer> told = new CompletableFuture<>();
  private final ModelChoice choice = new ModelChoice(new SlowToTell());

  @Test
  void learnsTheWindowWithoutHoldingAStepUp() {
    choice.use(ENDPOINT);
    Setting.ChosenModel unknowing = choice.get().orElseThrow();

    unknowing.model().complete(new Prompt("", List.of(), List.of()), _ -> {}, new Cancellation());
    told.complete(8000);

    await().forever().until(() -> !choice.get().orElseThrow().equals(unknowing));
    assertThat(unknowing.window()).isNull();
    assertThat(choice.get().orElseThrow().window()).isEqualTo(8000);
  }

  private final class SlowToTell implements Models, Catalog {
    @Override
    public Model model(Endpoint endpoint) {
      var reply = Message.Assistant.saying("", new ToolCall("a", "f", "{}"));
      return (_, _, _) -> new Completion(reply, new Completion.Finished(), null);
    }

    @Override
    public Optional<Catalog> catalog(Endpoint endpoint) {
      return Optional.of(this);
    }

    @Override
    public Optional<Window> window() {
      return Optional.of(new Window(told.join(), "", false));
    }

    @Override
    public List<String> names() {
      return List.of();
    }

    @Override
    public String widen(int tokens) throws Unavailable {
      throw new Unavailable("It cannot.");
    }
  }
}
