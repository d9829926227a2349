package belay.core.engine;

import belay.core.model.Cancellation;
import belay.core.model.Catalog;
import belay.core.model.Completion;
import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Models;
import belay.core.model.Prompt;
import belay.core.model.ToolSpec;
import belay.core.protocol.ModelRequest;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Words;
import java.time.Duration;
import java.util.List;

/** Serves the requests that set a model up. */
record ModelHandler(Models models) {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int WIDE = 32_768;
  private static final ToolSpec TOOL =
      new ToolSpec(
          "shell",
          "Runs a command.",
          """
          {"type":"object","properties":{"command":{"type":"string"},\
          "wait_seconds":{"type":"integer"}},"required":["command"]}\
          """);

  /** The call that this asks for is never run. */
  private static final Prompt TRIAL =
      new Prompt(
          "This is a test of tool calls.",
          List.of(TOOL),
          List.of(new Message.User("Call the shell tool with the command: echo ok")));

  Reply answer(ModelRequest<?> request) {
    Endpoint endpoint = request.endpoint();
    try {
      return switch (request) {
        case ModelRequest.ListModels _ -> new ModelRequest.ModelNames(catalog(endpoint).names());
        case ModelRequest.TestModel _ -> test(endpoint);
        case ModelRequest.WidenModel _ -> new ModelRequest.Widened(catalog(endpoint).widen(WIDE));
      };
    } catch (Catalog.Unavailable e) {
      throw new Refusal(String.valueOf(e.getMessage()), e);
    }
  }

  private Catalog catalog(Endpoint endpoint) {
    return models.catalog(endpoint).orElseThrow(() -> new Refusal("This model has no server."));
  }

  /** The window comes second, because some servers know it only once the model is loaded. */
  private ModelRequest.Tested test(Endpoint endpoint) {
    var cancellation = new Cancellation();
    cancellation.cancelAfter(PATIENCE);
    Completion completion =
        models.model(endpoint.with(Endpoint.Recourse.NONE)).complete(TRIAL, _ -> {}, cancellation);
    return switch (completion.ending()) {
      case Completion.Failed(String advice) -> throw new Refusal(advice);
      case Completion.Overflowed(String advice, _) -> throw new Refusal(advice);
      case Completion.Cancelled _ ->
          throw new Refusal(
              "The model did not answer within %s. If it is still loading, test again."
                  .formatted(Words.age(PATIENCE)));
      case Completion.Finished _, Completion.Truncated _ ->
          new ModelRequest.Tested(
              completion.message().calls().stream().anyMatch(it -> it.name().equals(TOOL.name())),
              models.catalog(endpoint).flatMap(Catalog::window).orElse(null));
    };
  }
}
