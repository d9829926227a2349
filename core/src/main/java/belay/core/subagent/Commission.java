package belay.core.subagent;

import belay.core.conversation.Journal;
import belay.core.job.JobOwner;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Live;
import java.io.IOException;

/**
 * A subagent, as its jobs see it. Their lives are in the parent's log and on the parent's cards, so
 * its own log says only which call waited for which.
 */
record Commission(String title, Journal journal, JobOwner parent, Runnable wake)
    implements JobOwner {
  @Override
  public void record(JobEvent event) {
    if (event instanceof JobEvent.JobAwaited) {
      journal.record(event);
    }
  }

  @Override
  public ProcessTree launch(Launcher launcher, Command command, JobSpec spec) throws IOException {
    return parent.launch(launcher, command, spec);
  }

  @Override
  public boolean isWatched() {
    return false;
  }

  @Override
  public void emit(Live.JobProgress progress) {}

  @Override
  public void hasNews() {
    Thread.startVirtualThread(wake);
  }
}
