package belay.core.tool;

import belay.core.job.Handle;
import belay.core.job.Wait.Release;
import belay.core.output.Watch;
import belay.core.text.Regex;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * How long a call waits on a job, and for what.
 *
 * @param until a regular expression on the output, or {@code port:N}
 */
record Waiting(Duration patience, @Nullable String until) {
  /** Long enough for a typo or a port in use to show. */
  static final Waiting BRIEFLY = new Waiting(Duration.ofMillis(500), null);

  static final Waiting NOT = new Waiting(Duration.ZERO, null);

  static final double USUAL_SECONDS = 60;
  private static final double MOST_SECONDS = 600;
  private static final Pattern PORT = Pattern.compile("port: ?(\\d{1,5})");

  /** Checks the arguments, so that a bad one is refused before anything starts. */
  static Waiting of(@Nullable Double seconds, double usual, @Nullable String until)
      throws ToolFailure {
    Duration patience = seconds(Math.min(seconds == null ? usual : seconds, MOST_SECONDS));
    if (until == null || until.isEmpty()) {
      return new Waiting(patience, null);
    }
    search("until", until);
    return new Waiting(patience, until);
  }

  static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.min((long) (seconds * 1000), Duration.ofDays(365).toMillis()));
  }

  static Regex search(String argument, String regex) throws ToolFailure {
    try {
      return Regex.of(regex);
    } catch (PatternSyntaxException broken) {
      throw ToolFailure.badArguments(
          "%s is not a regular expression: %s. Nothing was done."
              .formatted(argument, broken.getDescription()));
    }
  }

  /** Blocks, and returns what the model should know if the job then still runs. */
  String on(Handle job, Call call, boolean started) {

    Release release;
    try {
      if (wasMetBefore(job)) {
        return "The until condition was already met, by output that you have seen. Call again to wait for new output.";
      }
      release =
          job.waitFor(call.id(), started)
              .await(patience, condition(job), call.interruption().cancellation());
    } catch (Regex.TooSlow tooSlow) {
      return "The wait was given up. " + tooSlow.getMessage();
    }
    boolean wakes = !job.spec().kind().isLeftover();
    String goesOn =
        "It goes on"
            + (wakes ? ", and you will be told when it ends" : ", and its end will not wake you")
            + ". Do not start it again.";
    return switch (release) {
      case ENDED -> "";
      case MATCHED -> {
        job.interest().mayNeverEnd();
        yield "The until condition is met. " + goesOn;
      }
      case BACKGROUNDED -> "The user moved it to the background, so do not wait for it. " + goesOn;
      case CANCELLED -> {
        call.interruption()
            .cause()
            .map(Interruption.Cause::stopper)
            .filter(_ -> started)
            .ifPresent(by -> job.stop(by).join());
        yield "The wait was interrupted. " + goesOn;
      }
      case EXPIRED -> {
        job.interest().waitExpired();
        yield (until == null ? "" : "The until condition is not met yet. ") + goesOn;
      }
    };
  }

  /** A quick server says "ready" in the result that starts it. After an edit, that is old news. */
  private boolean wasMetBefore(Handle job) {
    return until != null
        && !PORT.matcher(until).matches()
        && job.interest().beginWatching()
        && job.isUntouched()
        && new Watch(job.log(), 0, Regex.of(until)).foundBefore(job.offset());
  }

  private @Nullable BooleanSupplier condition(Handle job) {
    if (until == null) {
      return null;
    }
    Matcher port = PORT.matcher(until);
    if (port.matches()) {
      int number = Integer.parseInt(port.group(1));
      return () -> job.ports().contains(number);
    }
    return new Watch(job.log(), job.offset(), Regex.of(until))::found;
  }
}
