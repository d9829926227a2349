package belay.app.ui.state.fold;

import belay.app.ui.state.Watched;
import belay.core.model.Usage;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.JobState;
import belay.core.protocol.Line;
import belay.core.protocol.Live;
import belay.core.protocol.Member;
import belay.core.protocol.Vitals;
import belay.core.protocol.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job as the user sees it. */
public final class Job extends Watched {
  /** A command that ends within this time gets no card and no buttons, so nothing flickers. */
  public static final Duration BLINK = Duration.ofMillis(600);

  private static final String UNKNOWN = "state unknown";

  private final JobEvent.JobStarted start;
  private JobEvent.@Nullable JobEnded end;
  private List<Line> tail = List.of();
  private Vitals vitals = Vitals.NONE;
  private List<Member> survivors = List.of();
  private @Nullable Duration limit;
  private @Nullable Usage usage;
  private boolean inTouch = true;
  private boolean printed;
  private boolean stopping;
  private int waiters;

  Job(JobEvent.JobStarted start) {
    this.start = start;
  }

  void apply(JobEvent event) {
    switch (event) {
      case JobEvent.JobAwaited _ -> waiters++;
      case JobEvent.JobStopping _ -> {
        stopping = true;
        survivors = List.of();
      }
      case JobEvent.JobResisted resisted -> {
        stopping = false;
        survivors = resisted.survivors();
      }
      case JobEvent.JobEnded ended -> {
        end = ended;
        stopping = false;
      }
      case JobEvent.JobLimited limited -> limit = limited.limit();
      case JobEvent.JobTold told -> printed |= told.offset() > 0;
      case JobEvent.JobStepped step -> usage = Usage.sum(usage, step.usage());
      case JobEvent.JobStarted _, JobEvent.JobOrdered _, JobEvent.JobSettled _ -> {}
    }
    changed();
  }

  void progress(Live.JobProgress progress) {
    tail = progress.tail();
    vitals = progress.vitals();
    changed();
  }

  void setInTouch(boolean now) {
    inTouch = now;
    changed();
  }

  /** It ran when its machine was last heard from. */
  private boolean isUnknown() {
    return isRunning() && !inTouch;
  }

  void waitEnded() {
    waiters--;
    changed();
  }

  public String id() {
    return start.job();
  }

  public String command() {
    return start.spec().title();
  }

  public JobSpec.Kind kind() {
    return start.spec().kind();
  }

  public boolean isSubagent() {
    return start.spec().kind() == JobSpec.Kind.SUBAGENT;
  }

  public boolean isDaemon() {
    return start.spec().kind() == JobSpec.Kind.DAEMON;
  }

  /** Whether another conversation started it. */
  public boolean isJoined() {
    return start.owner() != null;
  }

  public boolean hasTerminal() {
    return start.spec().tty();
  }

  public boolean isSandboxed() {
    return start.spec().confinement() != Confinement.NONE;
  }

  /** Whether it has a loopback of its own, so that its ports cannot be reached. */
  public boolean isOffline() {
    return start.spec().confinement().isOffline();
  }

  /** The age at which it is stopped. */
  public Optional<Duration> limit() {
    return Optional.ofNullable(limit);
  }

  public boolean hasPrinted() {
    return printed;
  }

  Instant began() {
    return start.began();
  }

  public boolean isRunning() {
    return end == null;
  }

  public boolean isAwaited() {
    return isRunning() && waiters > 0;
  }

  public boolean isStopping() {
    return stopping;
  }

  public List<Line> tail() {
    return tail;
  }

  public List<Member> processes() {
    return isUnknown() ? List.of() : vitals.processes();
  }

  public List<Integer> ports() {
    return isUnknown() ? List.of() : vitals.ports();
  }

  /** The processes that the last stop could not end. */
  public List<Member> survivors() {
    return survivors;
  }

  public Duration age(Instant now) {
    if (end != null) {
      return end.age();
    }
    return now.isBefore(start.began()) ? Duration.ZERO : Duration.between(start.began(), now);
  }

  /** A job that runs long counts whole minutes, so that an idle window has nothing to draw. */
  private String ageInWords(Instant now) {
    Duration age = age(now);
    return isRunning() && age.toHours() == 0 && age.toMinutes() > 0
        ? age.toMinutes() + "m"
        : Words.age(age);
  }

  public boolean outlastedBlink(Instant now) {
    return age(now).compareTo(BLINK) >= 0;
  }

  public Mark mark() {
    return switch (end == null ? JobState.RUNNING : end.state()) {
      case RUNNING -> inTouch ? Mark.RUNNING : Mark.UNKNOWN;
      case COMPLETED -> Mark.DONE;
      case FAILED -> Mark.FAILED;
      case STOPPED -> Mark.STOPPED;
    };
  }

  /** "failed, exit 1 · 12s": as much as a call's row has room for. */
  String brief(Instant now) {
    if (isUnknown()) {
      return UNKNOWN;
    }
    String age = ageInWords(now);
    if (end == null) {
      return stopping ? "stopping · " + age : age;
    }
    String why = end.state() == JobState.FAILED ? ", " + end.outcome().detail() : "";
    String left = end.successor() == null ? "" : " · left job " + end.successor();
    return end.state() + why + (outlastedBlink(now) ? " · " + age : "") + left;
  }

  /** "j5 · 12s · 2 processes · 410 MB · agent is waiting", or the outcome with its census. */
  public String facts(Instant now) {
    if (isUnknown()) {
      return id() + " · " + UNKNOWN;
    }
    List<String> facts = new ArrayList<>(List.of(id(), ageInWords(now)));
    if (end != null) {
      facts.add(
          end.state() + (end.state() == JobState.STOPPED ? " " : ", ") + end.outcome().detail());
    } else if (!vitals.processes().isEmpty()) {
      facts.add(Words.processes(vitals.processes().size()));
      facts.add(Words.size(vitals.memory()));
    }
    if (usage != null) {
      facts.add(Words.tokens(usage.input() + usage.output()) + " tokens");
    }
    if (isRunning() && limit != null) {
      facts.add("limit " + Words.age(limit));
    }
    if (isJoined()) {
      facts.add("from “" + start.owner() + "”");
    }
    if (stopping) {
      facts.add("stopping");
    } else if (isAwaited()) {
      facts.add("agent is waiting");
    }
    return String.join(" · ", facts);
  }
}
