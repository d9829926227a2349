package belay.core.job;

import belay.core.model.Patience;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Member;
import belay.core.protocol.Outcome.Stopper;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** One attempt to stop some work: ask, wait, kill, and name what is left. */
final class Stop {
  private static final Duration BETWEEN_KILLS = Duration.ofMillis(250);
  private static final int KILLS = 12;

  final Stopper by;

  /** Completes with none when the job has ended, or with the processes that withstood it. */
  final CompletableFuture<List<Member>> survivors = new CompletableFuture<>();

  private final CompletableFuture<Boolean> hurry = new CompletableFuture<>();

  private Stop(Stopper by) {
    this.by = by;
  }

  static Stop begin(
      Stopper by,
      Work work,
      CompletableFuture<?> ending,
      Consumer<Function<String, JobEvent>> announce) {
    var stop = new Stop(by);
    // A platform thread, since a sweep spends its time in native calls.
    Thread.ofPlatform()
        .daemon()
        .name("belay-stop")
        .start(
            () -> {
              try {
                stop.survivors.complete(stop.run(work, ending, announce));
              } finally {
                stop.survivors.complete(
                    List.of()); // After a fault the job still runs, and says so.
              }
            });
    return stop;
  }

  /** Cuts the polite part short. */
  void hurry() {
    hurry.complete(true);
  }

  private List<Member> run(
      Work work, CompletableFuture<?> ending, Consumer<Function<String, JobEvent>> announce) {
    Duration grace = work.askToEnd(by);
    announce.accept(id -> new JobEvent.JobStopping(id, grace));
    Patience.isDoneWithin(grace, CompletableFuture.anyOf(ending, hurry));
    for (int kills = 1; !ending.isDone(); kills++) {
      work.kill();
      Patience.isDoneWithin(BETWEEN_KILLS, ending);
      List<Member> left = kills < KILLS ? List.of() : work.members();
      if (!left.isEmpty()) {
        announce.accept(id -> new JobEvent.JobResisted(id, left));
        return left;
      }
    }
    return List.of();
  }
}
