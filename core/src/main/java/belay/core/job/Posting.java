package belay.core.job;

import belay.core.protocol.JobSpec;
import belay.core.protocol.Words;
import belay.core.shell.Identity;
import java.nio.file.Path;

/**
 * A running command, as the user's other Belay processes see it.
 *
 * @param process the id of the Belay that runs it
 * @param conversation its title
 */
public record Posting(long process, String conversation, String job, JobSpec spec) {
  /** Which job this is, as a part of a sentence. */
  public String whose() {
    return "job %s of the conversation “%s”, in another Belay (process %d)"
        .formatted(job, Words.headline(conversation, 80), process);
  }

  Identity identity() {
    Identity whole = Identity.of(spec.command(), Path.of(spec.folder()));
    return spec.kind().isLeftover() ? whole.ofLeftovers() : whole;
  }
}
