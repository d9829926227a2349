package belay.core.subagent;

import static java.util.stream.Collectors.joining;

import belay.core.agent.Agent;
import belay.core.agent.Setting;
import belay.core.conversation.Journal;
import belay.core.job.Handle;
import belay.core.job.Reports;
import belay.core.job.Task;
import belay.core.model.Message;
import belay.core.model.Usage;
import belay.core.protocol.Event;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Label;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Stored;
import belay.core.protocol.SubagentId;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Words;
import belay.core.tool.Delegate;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One subagent, from its brief to its answer. */
public final class Subagent implements Task {
  /** How long it waits, once it has answered, for a command that outlasted its wait. */
  private static final Duration LINGER = Duration.ofMinutes(10);

  private static final String ROLE =
      "\n\nYou are a subagent: the first message is a task from another agent, who sees only your"
          + " last message. Nobody can answer questions. Others may be editing the same project."
          + " End with what you found or did, with paths. Jobs that you leave running pass to that"
          + " agent.";

  private final Parent parent;
  private final Delegate.Brief brief;

  /** One for each turn. After a job's end has woken it, the last may be a mere remark on that. */
  private final List<String> answers = new CopyOnWriteArrayList<>();

  private volatile @Nullable Agent agent;

  public Subagent(Parent parent, Delegate.Brief brief) {
    this.parent = parent;
    this.brief = brief;
  }

  @Override
  public Result run(Context job) throws InterruptedException {
    Setting above = parent.agent().setting();
    var id = new SubagentId(above.journal().id(), job.id());
    try (Journal journal = parent.transcripts().begin(id, above.workspace().root())) {
      journal.subscribe(0, update -> relay(update.event(), job));
      return work(setting(above, journal, job.id()), job);
    } catch (IOException failure) {
      return new Result("The subagent's log cannot be written: " + failure.getMessage(), true);
    }
  }

  private Setting setting(Setting above, Journal journal, String job) {
    String name = "Subagent “" + brief.title() + "”";
    Runnable wake = () -> Optional.ofNullable(agent).ifPresent(Agent::wake);
    return above.forSubagent(
        journal,
        above.jobs().forSubagent(new Commission(name, journal, parent.owner(), wake)),
        above.permissions().forSubagent(job, name, brief.readOnly()),
        above.tools().forSubagent(brief.readOnly()),
        ROLE + (brief.readOnly() ? " You can read, but change nothing." : ""));
  }

  private Result work(Setting setting, Context job) throws InterruptedException {
    Agent self = parent.agent().subagent(setting);
    agent = self;
    TurnEnd end;
    List<Handle> left;
    try {
      self.assign(brief.task());
      try (var _ = job.cancellation().onCancel(() -> stop(self, job.stopper().orElseThrow()))) {
        end = self.settle(LINGER);
      }
      job.stopper().ifPresent(by -> setting.jobs().stopAll(by).join());
    } finally {
      left = setting.jobs().handOver();
    }
    String text =
        Stream.of(
                String.join("\n\n", answers),
                end.text().isEmpty() ? "" : "The subagent could not finish. " + end.text(),
                left.isEmpty()
                    ? ""
                    : "It left these jobs running, which are now yours:\n"
                        + Reports.forWindow(null).list(left))
            .filter(part -> !part.isBlank())
            .collect(joining("\n\n"));
    return new Result(text, end.kind() != TurnEnd.Kind.DONE);
  }

  /** All its commands are asked at once, so that their times of grace do not add up. */
  private static void stop(Agent self, Stopper by) {
    self.interrupt(TurnEnd.INTERRUPTED, by);
    var _ = self.setting().jobs().stopAll(by);
  }

  @Override
  public void abandon(Stopper by) {
    Stream.ofNullable(agent)
        .flatMap(self -> self.setting().jobs().own().stream())
        .map(job -> job.insist(by))
        .toList()
        .forEach(CompletableFuture::join);
  }

  /** Under the lock of the subagent's journal, which is never asked for under the parent's. */
  private void relay(Event event, Context job) {
    switch (event) {
      case Stored.CallStarted(_, Label label) ->
          job.progress(label.doing() + " " + Words.headline(label.object(), 120));
      case Stored.ModelReplied(Message.Assistant reply, Usage usage) -> {
        if (reply.calls().isEmpty() && !reply.text().isBlank()) {
          answers.add(reply.text().strip());
        }
        parent.owner().record(new JobEvent.JobStepped(job.id(), usage));
      }
      case HistoryEvent.Compacted summary ->
          parent.owner().record(new JobEvent.JobStepped(job.id(), summary.usage()));
      default -> {}
    }
  }
}
