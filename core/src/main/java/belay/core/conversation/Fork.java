package belay.core.conversation;

import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a fork takes over from a log: the past, and nothing that is still under way. */
public final class Fork {
  private final List<Entry> log;
  private final List<Entry> copy = new ArrayList<>();
  private final Set<String> running = new HashSet<>();
  private final Set<String> copiedJobs = new HashSet<>();
  private int lastJob;
  private boolean inTurn;

  private Fork(List<Entry> log) {
    this.log = log;
  }

  /** The entries of a fork from just before this message, or else from the last finished step. */
  public static List<Entry> of(
      List<Entry> log, @Nullable Long message, HistoryEvent.Forked origin) {
    if (message != null) {
      var _ = Timeline.before(message, log);
    }
    return new Fork(log).upTo(message != null ? message : openStep(log), origin);
  }

  private static long openStep(List<Entry> log) {
    int results = 0;
    for (Entry entry : log.reversed()) {
      if (entry.event() instanceof Stored.ModelReplied replied) {
        return results < replied.message().calls().size() ? entry.seq() : Long.MAX_VALUE;
      }
      results += entry.event() instanceof Stored.CallEnded ? 1 : 0;
    }
    return Long.MAX_VALUE;
  }

  private List<Entry> upTo(long cut, HistoryEvent.Forked origin) {
    log.forEach(entry -> noteJob(entry.event()));
    log.stream()
        .filter(entry -> entry.seq() < cut ? takes(entry.event()) : endsCopiedJob(entry.event()))
        .forEach(copy::add);
    if (inTurn) {
      add(new Stored.TurnEnded(TurnEnd.SUPERSEDED));
    }
    if (lastJob > 0 && !copiedJobs.contains("j" + lastJob)) {
      // It keeps the number from being used again.
      add(new JobEvent.JobTold("j" + lastJob, 0, true));
    }
    add(origin);
    return copy;
  }

  private void noteJob(Stored event) {
    if (event instanceof JobEvent job) {
      lastJob = Math.max(lastJob, job.number());
    }
    if (event instanceof JobEvent.JobStarted started) {
      running.add(started.job());
    } else if (event instanceof JobEvent.JobEnded ended) {
      running.remove(ended.job());
    }
  }

  /** The queue and the checkpoints stay with the original. */
  private boolean takes(Stored event) {
    inTurn =
        event instanceof Stored.TurnStarted || (inTurn && !(event instanceof Stored.TurnEnded));
    if (event instanceof JobEvent.JobStarted started && !running.contains(started.job())) {
      copiedJobs.add(started.job());
    }
    return switch (event) {
      case Stored.Queued _, Stored.Withdrawn _, ReviewEvent _ -> false;
      case JobEvent job -> copiedJobs.contains(job.job());
      default -> true;
    };
  }

  private boolean endsCopiedJob(Stored event) {
    return event instanceof JobEvent.JobEnded ended && copiedJobs.contains(ended.job());
  }

  private void add(Stored event) {
    copy.add(
        new Entry(
            copy.isEmpty() ? 1 : copy.getLast().seq() + 1,
            Instant.now().truncatedTo(ChronoUnit.MILLIS),
            event));
  }
}
