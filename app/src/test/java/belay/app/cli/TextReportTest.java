package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Confinement;
import belay.core.protocol.Event;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextReportTest {
  @Test
  void aJobsEndIsPrintedOnceAlsoIfItComesBeforeTheWait() {
    var ended = new JobEvent.JobEnded("j1", new Outcome.Exited(0), Duration.ZERO, null);
    var awaited = new JobEvent.JobAwaited("j1", "c1", true);
    assertThat(progress(awaited, ended)).containsOnlyOnce("job j1: completed");
    assertThat(progress(ended, awaited)).containsOnlyOnce("job j1: completed");
  }

  private static String progress(Event first, Event second) {
    var spec = new JobSpec("true", "/", false, JobSpec.Kind.COMMAND, Confinement.NONE);
    var started = new JobEvent.JobStarted("j1", spec, Instant.EPOCH, "log", null);
    var result = new Stored.CallEnded("c1", "job j1: completed (exit 0)", false, "", null);
    var printed = new StringWriter();
    var report = new TextReport(new PrintWriter(Writer.nullWriter()), new PrintWriter(printed));
    long seq = 0;
    for (Event event : List.of(started, first, second, result)) {
      report.accept(new Update("one", ++seq, Instant.EPOCH, event));
    }
    return printed.toString();
  }
}
