package belay.core.conversation;

import belay.core.protocol.Live;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.util.ArrayList;
import java.util.List;

/** The live events that still hold, for a reader that arrives in the middle of a step. */
final class Underway {
  private final List<Live> events = new ArrayList<>();

  void note(Update update) {
    switch (update.event()) {
      case Stored.ModelReplied _, Stored.TurnEnded _, Live.Compacting _, Live.Retrying _ ->
          events.clear();
      default -> {}
    }
    switch (update.event()) {
      case Live.Streamed _, Live.Retrying _, Live.Compacting _, Live.AwaitingCheckpoint _ ->
          events.add((Live) update.event());
      default -> {}
    }
  }

  List<Live> events() {
    return events;
  }
}
