package belay.core.engine;

import belay.core.agent.Agent;
import belay.core.conversation.Journal;
import belay.core.job.JobOwner;
import belay.core.permission.Confiner;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Live;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A conversation, as its jobs see it. */
final class JobHost implements JobOwner {
  /** Jobs that end together get one notice. */
  private static final Duration GATHERING = Duration.ofMillis(250);

  private final Journal journal;
  private final Status status;
  private final Confiner confiner;
  private final Services services;
  private final AtomicBoolean gathering = new AtomicBoolean();
  private volatile @Nullable Agent listener;

  JobHost(Journal journal, Status status, Confiner confiner, Services services) {
    this.journal = journal;
    this.status = status;
    this.confiner = confiner;
    this.services = services;
  }

  /** Until then news wakes nobody, such as that of the jobs which a crash left open. */
  void wakeFromNowOn(Agent agent) {
    listener = agent;
  }

  @Override
  public String title() {
    return status.summary().title();
  }

  @Override
  public void record(JobEvent event) {
    if (event instanceof JobEvent.JobEnded) {
      confiner.inspectRepositories();
    }
    journal.record(event);
  }

  @Override
  public ProcessTree launch(Launcher launcher, Command command, JobSpec spec) throws IOException {
    return confiner.start(launcher, command, spec);
  }

  @Override
  public boolean isWatched() {
    return services.clients().anyWatches(journal.id());
  }

  @Override
  public void emit(Live.JobProgress progress) {
    journal.emit(progress);
  }

  @Override
  public void hasNews() {
    Agent agent = listener;
    if (agent == null) {
      return;
    }
    boolean last =
        agent.setting().jobs().running().stream()
            .allMatch(job -> job.spec().kind() == JobSpec.Kind.DAEMON);
    if (last && !gathering.get()) {
      Thread.startVirtualThread(agent::wake);
    } else if (!gathering.getAndSet(true)) {
      var _ = services.registry().after(GATHERING, () -> endGathering(agent));
    }
  }

  private void endGathering(Agent agent) {
    gathering.set(false);
    agent.wake();
  }
}
