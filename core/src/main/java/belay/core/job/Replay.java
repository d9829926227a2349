package belay.core.job;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Stored;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the job events out of a log that a crash may have cut short. */
final class Replay {
  private final List<JobEvent> events = new ArrayList<>();

  /** A report counts only once the result or notice that carries it is in the history. */
  private final List<JobEvent.JobTold> underWay = new ArrayList<>();

  /** The job of each call that has no result yet. Those of one reply get theirs in order. */
  private final Map<String, String> awaited = new HashMap<>();

  private Replay() {}

  static List<JobEvent> of(List<Stored> log) {
    var replay = new Replay();
    log.forEach(replay::apply);
    return replay.events;
  }

  private void apply(Stored event) {
    switch (event) {
      case JobEvent.JobTold told -> underWay.add(told);
      case JobEvent.JobAwaited wait -> awaited.put(wait.call(), wait.job());
      case JobEvent other -> events.add(other);
      case Stored.CallEnded end -> {
        awaited.remove(end.call());
        deliver();
      }
      case Stored.Notified _ -> deliver();
      case Stored.TurnEnded _ -> awaited.clear();
      default -> {}
    }
  }

  private void deliver() {
    underWay.stream().filter(told -> !awaited.containsValue(told.job())).forEach(events::add);
    underWay.removeIf(told -> !awaited.containsValue(told.job()));
  }
}
