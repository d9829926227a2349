package belay.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.output.LogRetention;
import belay.core.output.OutputLog;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.process.host.Host;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Outcome;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real process that signals do not reach, as root's does not for an ordinary user. */
@EnabledOnOs(OS.LINUX)
class ResistanceTest extends QuietOwner {
  private volatile boolean signalsReach;

  @Test
  void whatCannotBeEndedIsNamedAndKeepsTheJobRunning(@TempDir Path folder) {
    var commands =
        new Commands(Host.current(Map.of("HOME", folder.toString())).launcher(), new Secrets());
    try (var registry =
        new JobRegistry(
            folder,
            folder.resolve("running"),
            commands,
            OutputLog.Cap.DEFAULT,
            new LogRetention(folder, 1 << 20))) {
      var table = new JobTable(registry, this, folder, folder, () -> 1);
      var spec =
          new JobSpec(
              "exec sleep 100", folder.toString(), false, JobSpec.Kind.COMMAND, Confinement.NONE);
      Handle job = ((Admission.Started) table.admissions().start(spec, false, null)).job();
      job.stop(Outcome.Stopper.AGENT).join();
      assertThat(Reports.forWindow(null).result(job, "", ""))
          .startsWith("job j1: running")
          .containsPattern("A stop could not end: \\d+ sleep 100");
      assertThat(events)
          .hasAtLeastOneElementOfType(JobEvent.JobResisted.class)
          .doesNotHaveAnyElementsOfTypes(JobEvent.JobEnded.class);

      signalsReach = true;
      job.stop(Outcome.Stopper.USER).join();
      assertThat(Reports.forWindow(null).result(job, "", ""))
          .startsWith("job j1: stopped (by the user, 1 process ended, 0 left");
    }
  }

  @Override
  public ProcessTree launch(Launcher launcher, Command command, JobSpec spec) throws IOException {
    ProcessTree real = launcher.start(command);
    return (ProcessTree)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {ProcessTree.class},
            (_, method, arguments) ->
                method.getReturnType() == Set.class && !signalsReach
                    ? Set.of()
                    : method.invoke(real, arguments));
  }
}
