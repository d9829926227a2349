package belay.app.doctor;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/**
 * One thing to look at. The probe may block for ever, and a {@link Refusal} from it is a fault.
 *
 * @param ifSilent the remedy for a probe that does not return
 */
public record Check(String subject, Callable<Finding> probe, String ifSilent) {
  public CompletableFuture<Finding> start(Duration patience) {
    var finding = new CompletableFuture<Finding>();
    // Some probes wait in native code, where a virtual thread would hold up the others.
    Thread.ofPlatform().daemon().name("belay-doctor").start(() -> finding.complete(examine()));
    Finding silence = Finding.fault("No answer in " + Words.age(patience) + ". " + ifSilent);
    return finding.completeOnTimeout(silence, patience.toMillis(), MILLISECONDS);
  }

  private Finding examine() {
    try {
      return probe.call();
    } catch (Refusal refusal) {
      return Finding.fault(String.valueOf(refusal.getMessage()));
    } catch (Exception | LinkageError failure) {
      return Finding.fault("The check failed: " + failure);
    }
  }
}
