package belay.core.engine;

import belay.core.agent.Agent;
import belay.core.agent.Setting;
import belay.core.agent.SystemPrompt;
import belay.core.checkpoint.Checkpoints;
import belay.core.checkpoint.Reviewer;
import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.guidance.Guidance;
import belay.core.job.Admission;
import belay.core.job.Handle;
import belay.core.job.JobOwner;
import belay.core.job.JobTable;
import belay.core.job.Task;
import belay.core.permission.Authority;
import belay.core.permission.Grants;
import belay.core.permission.Permissions;
import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Live;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.TurnEnd;
import belay.core.subagent.Parent;
import belay.core.subagent.Subagent;
import belay.core.tool.Delegate;
import belay.core.workspace.Workspace;
import belay.core.worktree.Worktrees;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * A conversation that this engine writes: its parts wired together, and the orders that it takes.
 */
final class Conversation implements JobOwner {
  /** Jobs that end together get one notice. */
  private static final Duration GATHERING = Duration.ofMillis(250);

  private final Services services;
  private final Journal journal;
  private final Status status;
  private final JobTable jobs;
  private final Permissions permissions;
  private final Checkpoints checkpoints;
  private final Reviewer reviewer;
  private final Agent agent;
  private final AtomicBoolean gathering = new AtomicBoolean();
  private volatile boolean open;

  Conversation(Journal journal, Status status, Grants grants, Services services) {
    this.services = services;
    this.journal = journal;
    this.status = status;
    Path folder = Path.of(status.summary().workspace());
    Authority authority = services.authority().withRulesOf(Path.of(status.summary().folder()));
    permissions = new Permissions(folder, authority, grants, journal, status::mode);
    jobs =
        new JobTable(
            services.registry(),
            this,
            folder,
            services.store().jobs(journal.id()),
            services.room()::get);
    jobs.restore(
        journal.entries().stream().map(Entry::event).toList(),
        services.store().lastAlive(journal.id(), status.summary().updated()));

    checkpoints = new Checkpoints(services.vault().folder(folder), journal, status::mode);
    reviewer = new Reviewer(checkpoints, journal, jobs, this::stopWork);
    var guidance = new Guidance(services.sources().apply(folder), journal);
    agent =
        new Agent(
            new Setting(
                journal,
                new Workspace(folder),
                jobs,
                permissions,
                checkpoints,
                services
                    .tools()
                    .withUser(journal)
                    .withSkills(guidance)
                    .with(new Delegate(this::subagent))
                    .with(services.servers().toolsIn(folder)),
                SystemPrompt.of(folder, services.system())
                    + Worktrees.forTheModel(status.summary().worktree()),
                guidance,
                services.registry()::after,
                () -> services.models().of(journal.id())));
    open = true;
  }

  private Task subagent(Delegate.Brief brief) {
    return new Subagent(new Parent(agent, this, services.transcripts()), brief);
  }

  /** Never blocks for long. What takes time goes on, and ends in events or in the result. */
  CompletableFuture<Void> obey(Request.Order order) {
    switch (order) {
      case Request.Send send -> agent.send(send.text(), send.attachments());
      case Request.SendNow _ -> agent.sendNow();
      case Request.Withdraw withdraw -> agent.withdraw(withdraw.message());
      case Request.Interrupt _ -> agent.interrupt(TurnEnd.INTERRUPTED, Stopper.USER);
      case Request.Answer answer -> permissions.answer(answer);
      case Request.SetNetwork network -> permissions.setNetwork(network.allowed());
      case Request.SetMode set -> journal.record(new Stored.ModeSet(set.mode()));
      case Request.SetBudget budget -> agent.setBudget(budget.budget());
      case JobOrder.Background(_, String job) -> job(job).background();
      case JobOrder.Stop(_, String job) -> {
        var _ = job(job).insist(Stopper.USER);
      }
      case JobOrder.SetLimit(_, String job, Duration limit) -> job(job).limitTo(limit);
      case JobOrder.Type(_, String job, String text) -> type(job(job), text);
      case JobOrder.Restart(_, String job) -> {
        return start(() -> jobs.admissions().restart(job(job)), "Not started again: ");
      }
      case Request.RunCommand(_, String command) -> {
        return start(() -> jobs.admissions().order(command), "Not started: ");
      }
    }
    return CompletableFuture.completedFuture(null);
  }

  void stopWork() {
    agent.interrupt(TurnEnd.INTERRUPTED, Stopper.USER);
    jobs.stopAll(Stopper.USER).join();
  }

  private static void type(Handle job, String text) {
    try {
      job.type(text);
    } catch (IOException failure) {
      throw new Refusal(
          "Could not type into job " + job.id() + ": " + failure.getMessage() + ".", failure);
    }
  }

  private static CompletableFuture<Void> start(Supplier<Admission> start, String refusal) {
    return CompletableFuture.runAsync(
        () -> require(start.get(), refusal), Thread::startVirtualThread);
  }

  private static void require(Admission admission, String refusal) {
    switch (admission) {
      case Admission.Started _ -> {}
      case Admission.Rivalled rival ->
          throw new Refusal(
              refusal + "job " + rival.job().id() + " is still running. Stop it first.");
      case Admission.NoRoom full ->
          throw new Refusal(refusal + full.running().size() + " jobs are running. Stop one first.");
    }
  }

  Handle job(String id) {
    return jobs.find(id).orElseThrow(() -> new Refusal("This conversation has no job " + id + "."));
  }

  Journal journal() {
    return journal;
  }

  JobTable jobs() {
    return jobs;
  }

  Agent agent() {
    return agent;
  }

  Checkpoints checkpoints() {
    return checkpoints;
  }

  Reviewer reviewer() {
    return reviewer;
  }

  Summary summary() {
    return status.summary();
  }

  @Override
  public String title() {
    return summary().title();
  }

  @Override
  public void record(JobEvent event) {
    if (event instanceof JobEvent.JobEnded) {
      permissions.inspectRepositories();
    }
    journal.record(event);
  }

  @Override
  public ProcessTree launch(Launcher launcher, Command command, JobSpec spec) throws IOException {
    return permissions.start(launcher, command, spec);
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
    if (!open) {
      return;
    }
    if (jobs.running().stream().allMatch(job -> job.spec().kind() == JobSpec.Kind.DAEMON)
        && !gathering.get()) {
      Thread.startVirtualThread(agent::wake);
    } else if (!gathering.getAndSet(true)) {
      var _ =
          services
              .registry()
              .after(
                  GATHERING,
                  () -> {
                    gathering.set(false);
                    agent.wake();
                  });
    }
  }
}
