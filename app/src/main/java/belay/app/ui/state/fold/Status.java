package belay.app.ui.state.fold;

import belay.core.model.Retry;
import belay.core.protocol.Event;
import belay.core.protocol.Live;
import belay.core.protocol.Stored;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What holds a conversation up just now. No log keeps it. */
public final class Status {
  /** The step under way has failed, and is due to be tried again. */
  public record Setback(Retry retry, Instant due) {}

  private @Nullable Setback setback;
  private boolean compacting;
  private boolean awaitingCheckpoint;
  private String trouble = "";

  Status() {}

  void apply(Event event) {
    switch (event) {
      case Live.Retrying(Retry retry) ->
          setback = new Setback(retry, Instant.now().plus(retry.delay()));
      case Live.Compacting(boolean underWay) -> {
        compacting = underWay;
        setback = null;
      }
      case Live.AwaitingCheckpoint(boolean waiting) -> awaitingCheckpoint = waiting;
      case Live.Trouble(String text) -> trouble = text;
      case Stored.ModelReplied _, Stored.TurnEnded _ -> setback = null;
      default -> {}
    }
  }

  public Optional<Setback> setback() {
    return Optional.ofNullable(setback);
  }

  public boolean isCompacting() {
    return compacting;
  }

  public boolean isAwaitingCheckpoint() {
    return awaitingCheckpoint;
  }

  /** What is wrong with the log; empty if all is well. */
  public String trouble() {
    return trouble;
  }
}
