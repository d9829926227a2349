package belay.core.engine;

import belay.core.conversation.Entry;
import belay.core.conversation.Timeline;
import belay.core.protocol.Changes;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Reply;
import belay.core.protocol.Review;
import belay.core.protocol.Revision;
import belay.core.protocol.Scope;
import belay.core.protocol.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Serves the requests that change a conversation's history. */
record RevisionHandler(Conversation conversation) {
  private static final int MOST_FILES = 5000;

  Reply answer(Revision<?> request) throws InterruptedException {
    switch (request) {
      case Revision.Compact _ -> conversation.agent().compact();
      case Revision.PreviewRewind(String id, long message) -> {
        return preview(id, message);
      }
      case Revision.Rewind(String id, long message, List<String> changes) -> {
        Scope scope = scope(message);
        conversation.agent().halt();
        if (!changes.isEmpty()) {
          conversation.reviewer().answer(new Review.Undo(id, scope, changes, false));
        }
        conversation.agent().rewind(message);
      }
    }
    return new Reply.Done();
  }

  private Changes preview(String id, long message) {
    var changes =
        (Changes)
            conversation
                .reviewer()
                .answer(new Review.ListChanges(id, scope(message), 0, MOST_FILES));
    List<String> warnings = new ArrayList<>(changes.warnings());
    if (openTurn(message).filter(OpenTurn::begun).isPresent()) {
      warnings.add("This message joined a turn under way. That turn's changes stay.");
    }
    if (conversation.journal().entries().stream()
        .anyMatch(entry -> entry.seq() > message && entry.event() instanceof HistoryEvent.Forked)) {
      warnings.add("Changes from before the fork can be undone only in the original conversation.");
    }
    return new Changes(
        changes.files(), changes.total(), warnings, changes.movedHead(), changes.jobs());
  }

  /** Checkpoints go by turns, and a queued message enters one that has started already. */
  private Scope scope(long message) {
    return new Scope.Since(
        openTurn(message).filter(turn -> !turn.begun()).map(OpenTurn::seq).orElse(message));
  }

  /** The turn that a message entered, and whether it had called a tool by then. */
  private record OpenTurn(long seq, boolean begun) {}

  private Optional<OpenTurn> openTurn(long message) {
    boolean begun = false;
    for (Entry entry : Timeline.before(message, conversation.journal().entries()).reversed()) {
      switch (entry.event()) {
        case Stored.CallStarted _ -> begun = true;
        case Stored.TurnStarted _ -> {
          return Optional.of(new OpenTurn(entry.seq(), begun));
        }
        case Stored.TurnEnded _, HistoryEvent.Rewound _ -> {
          return Optional.empty();
        }
        default -> {}
      }
    }
    return Optional.empty();
  }
}
