package belay.core.engine;

import belay.core.agent.Agent;
import belay.core.agent.Setting;
import belay.core.agent.SystemPrompt;
import belay.core.checkpoint.Checkpoints;
import belay.core.checkpoint.Reviewer;
import belay.core.conversation.ConversationFolder;
import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.guidance.Guidance;
import belay.core.job.Handle;
import belay.core.job.JobTable;
import belay.core.job.Task;
import belay.core.permission.Authority;
import belay.core.permission.Confiner;
import belay.core.permission.Grants;
import belay.core.permission.Permissions;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Summary;
import belay.core.protocol.TurnEnd;
import belay.core.subagent.Parent;
import belay.core.subagent.Subagent;
import belay.core.tool.BuiltIn;
import belay.core.tool.Delegate;
import belay.core.tool.Toolbox;
import belay.core.workspace.Workspace;
import belay.core.worktree.Worktrees;
import java.nio.file.Path;

/** A conversation that this engine writes: its parts, wired together. */
final class Conversation {

  private final Services services;
  private final Journal journal;
  private final Status status;
  private final JobTable jobs;
  private final Permissions permissions;
  private final Checkpoints checkpoints;
  private final Reviewer reviewer;
  private final Agent agent;
  private final JobHost host;

  Conversation(Journal journal, Status status, Grants grants, Services services) {
    this.services = services;
    this.journal = journal;
    this.status = status;
    Path folder = Path.of(status.summary().workspace());
    Authority authority = services.authority().withRulesOf(Path.of(status.summary().folder()));
    permissions = new Permissions(folder, authority, grants, journal, status::mode);
    host = new JobHost(journal, status, new Confiner(folder, authority), services);
    ConversationFolder kept = services.store().folder(journal.id());
    jobs = new JobTable(services.registry(), host, folder, kept.jobs(), services.room()::get);
    jobs.restore(
        journal.entries().stream().map(Entry::event).toList(),
        kept.lastAlive(status.summary().updated()));

    checkpoints = new Checkpoints(services.vault().folder(folder), journal, status::mode);
    reviewer = new Reviewer(checkpoints, journal, jobs, this::stopWork);
    var guidance = new Guidance(services.sources().apply(folder), journal);
    var tools = BuiltIn.tools(journal, guidance, services.web(), this::subagent);
    agent =
        new Agent(
            new Setting(
                journal,
                new Workspace(folder),
                jobs,
                permissions,
                checkpoints,
                new Toolbox(tools, services.servers().toolsIn(folder)),
                SystemPrompt.of(folder, services.system())
                    + Worktrees.forTheModel(status.summary().worktree()),
                guidance,
                services.registry()::after,
                () -> services.models().of(journal.id())));
    host.wakeFromNowOn(agent);
  }

  private Task subagent(Delegate.Brief brief) {
    return new Subagent(new Parent(agent, host, services.transcripts()), brief);
  }

  private void stopWork() {
    agent.interrupt(TurnEnd.INTERRUPTED, Stopper.USER);
    jobs.stopAll(Stopper.USER).join();
  }

  /** Ends the turn and its own jobs. Refused if one of them withstands that. */
  void end() throws InterruptedException {
    agent.halt();
    stopWork();
    if (!jobs.own().isEmpty()) {
      throw new Refusal(
          "Job "
              + jobs.own().getFirst().id()
              + " could not be stopped, so the conversation stays.");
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

  Permissions permissions() {
    return permissions;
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
}
