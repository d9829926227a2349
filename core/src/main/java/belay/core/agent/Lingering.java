package belay.core.agent;

import belay.core.job.Handle;
import belay.core.protocol.JobSpec;
import belay.core.protocol.TurnEnd;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The end of a run that nobody watches. It runs under the agent's lock, and waits on that.
 *
 * @param reminds whether the jobs end with the run, so that the model must be reminded of them
 */
record Lingering(Scheduler scheduler, Setting setting, boolean reminds) {
  TurnEnd finish(Duration linger) throws InterruptedException {
    Map<Handle, Long> deadlines = new HashMap<>();
    while (true) {
      scheduler.wake();
      TurnEnd end = scheduler.awaitRest();
      if (end.kind() != TurnEnd.Kind.DONE) {
        return end;
      }
      List<Handle> running = setting.jobs().running();
      long now = System.nanoTime();
      long left = 0;
      for (Handle job : running) {
        if (isAwaited(job)) {
          left = Math.max(left, deadlines.computeIfAbsent(job, _ -> now + linger.toNanos()) - now);
        }
      }
      if (left > 0) {
        TimeUnit.NANOSECONDS.timedWait(scheduler, left);
        continue;
      }
      List<Handle> forgotten =
          running.stream()
              .filter(
                  job ->
                      reminds
                          && !isAwaited(job)
                          && job.spec().kind() != JobSpec.Kind.DAEMON
                          && job.interest().remind())
              .toList();
      if (!forgotten.isEmpty()) {
        scheduler.tell(setting.reports().reminder(forgotten));
      } else if (!setting.jobs().hasNewsToWakeFor()) {
        return end;
      }
    }
  }

  /** Leftovers never are, since their end wakes nobody. */
  private static boolean isAwaited(Handle job) {
    return !job.spec().kind().isLeftover() && job.interest().isOverdue();
  }
}
