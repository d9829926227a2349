package belay.app.ui.state.fold;

import belay.app.ui.state.Watched;
import belay.core.protocol.JobEvent;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Scope;
import belay.core.protocol.Stored;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a conversation's events say about its files. It changes whenever they may have. */
public final class Footprint extends Watched {
  private boolean touched;
  private boolean inTurn;
  private boolean spoken;
  private long turn;
  private long lastTurn;
  private ReviewEvent.@Nullable Undone lastUndo;

  void apply(Stored event, long seq) {
    switch (event) {
      case Stored.UserSaid _ when inTurn -> lastTurn = turn;
      case Stored.UserSaid _ -> spoken = true;
      case Stored.TurnStarted _ -> {
        inTurn = true;
        turn = seq;
        lastTurn = spoken ? seq : lastTurn;
        spoken = false;
        lastUndo = null;
        changed();
      }
      case Stored.TurnEnded _ -> {
        inTurn = false;
        changed();
      }
      case Stored.CallEnded call when call.diff() != null -> touch();
      case JobEvent.JobStarted _, JobEvent.JobStepped _, JobEvent.JobEnded _ -> touch();
      case ReviewEvent.Undone undone -> {
        lastUndo = undone;
        touch();
      }
      default -> {}
    }
  }

  private void touch() {
    touched = true;
    changed();
  }

  /** False while the conversation has neither edited nor run anything. */
  public boolean isTouched() {
    return touched;
  }

  /** The turn in which the user last spoke, with those that jobs have started since. */
  public Scope lastTurn() {
    return new Scope.Since(lastTurn);
  }

  /** Until the next turn starts. */
  public Optional<ReviewEvent.Undone> lastUndo() {
    return Optional.ofNullable(lastUndo);
  }
}
