package belay.core.job;

import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.JobSpec;
import java.io.IOException;

/** Starts a command's processes, in the sandbox if its spec says so. */
public interface Launching {
  ProcessTree launch(Launcher launcher, Command command, JobSpec spec) throws IOException;
}
