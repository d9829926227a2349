package belay.app.cli;

import belay.core.protocol.TurnEnd;

/** The exit statuses. */
final class Exit {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_USAGE = 2;
  static final int BUDGET_SPENT = 3;
  static final int INTERRUPTED = 130;

  private Exit() {}

  static int after(TurnEnd end) {
    return switch (end.kind()) {
      case DONE -> DONE;
      case FAILED -> FAILED;
      case BUDGET_SPENT -> BUDGET_SPENT;
      // With a reason, it was Belay that stopped the turn, and no signal.
      case INTERRUPTED, SUPERSEDED -> end.text().isEmpty() ? INTERRUPTED : FAILED;
    };
  }
}
