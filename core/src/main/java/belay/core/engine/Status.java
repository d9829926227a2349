package belay.core.engine;

import belay.core.conversation.About;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Mode;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import belay.core.protocol.Worktree;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fold of a conversation that a list shows, and its mode. */
final class Status {
  private final String id;
  private final Set<String> jobs = new HashSet<>();
  private final Set<String> daemons = new HashSet<>();
  private final Set<Long> approvals = new HashSet<>();
  private String folder = "";
  private @Nullable Worktree worktree;
  private String title = "";
  private Instant updated = Instant.EPOCH;
  private Mode mode = Mode.ASK;
  private boolean working;
  private boolean elsewhere;
  private About about;

  Status(String id, About about) {
    this.id = id;
    this.about = about;
    this.folder = about.folder();
  }

  /** Returns whether the summary has changed in more than its time. */
  synchronized boolean apply(Update update) {
    if (!(update.event() instanceof Stored event)) {
      return false;
    }
    updated = update.at();
    Summary before = summary();
    title = title.isEmpty() ? About.titleOf(event) : title;
    switch (event) {
      case Stored.Created created -> {
        folder = created.folder();
        worktree = created.worktree();
      }
      case Stored.ModeSet set -> mode = set.mode();
      case Stored.TurnStarted _ -> working = true;
      case Stored.TurnEnded _ -> working = false;
      case Stored.ApprovalAsked _ -> approvals.add(update.seq());
      case Stored.ApprovalAnswered answered -> approvals.remove(answered.approval());
      case JobEvent.JobStarted job ->
          (job.spec().kind() == JobSpec.Kind.DAEMON ? daemons : jobs).add(job.job());
      case JobEvent.JobEnded job -> {
        jobs.remove(job.job());
        daemons.remove(job.job());
      }
      default -> {}
    }
    return !before.equals(summary());
  }

  synchronized void describe(About other) {
    about = other;
  }

  /** Returns whether that is news. */
  synchronized boolean setElsewhere(boolean now) {
    boolean news = elsewhere != now;
    elsewhere = now;
    return news;
  }

  /** Whether the log leaves a turn, a question or a job open. */
  synchronized boolean isUnfinished() {
    return working || !approvals.isEmpty() || !jobs.isEmpty() || !daemons.isEmpty();
  }

  synchronized Mode mode() {
    return mode;
  }

  synchronized Summary summary() {
    var activity =
        !approvals.isEmpty()
            ? Summary.Activity.NEEDS_USER
            : working ? Summary.Activity.WORKING : Summary.Activity.IDLE;
    return new Summary(
        id,
        folder,
        about.name(title),
        updated,
        elsewhere ? Summary.Activity.ELSEWHERE : activity,
        jobs.size(),
        about.archived(),
        worktree);
  }
}
