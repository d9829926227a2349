package belay.app.ui.state.fold;

import java.time.Instant;
import java.util.List;

/** What Belay told the model. */
public final class Notice extends Foldable {
  private final String text;
  private final String gist;

  Notice(String text, List<Job> jobs, Instant at) {
    this.text = text;
    String ofJobs = String.join("; ", jobs.stream().map(job -> gist(job, at)).toList());
    // The first line only says who is speaking.
    gist = jobs.isEmpty() ? text.lines().skip(1).findFirst().orElse("") : ofJobs;
  }

  private static String gist(Job job, Instant at) {
    return "job " + job.id() + (job.isRunning() ? " running · " : " ") + job.brief(at);
  }

  @Override
  public String headline() {
    return "Belay told the agent" + (gist.isEmpty() ? "" : ": " + gist);
  }

  @Override
  public String detail() {
    return text;
  }
}
