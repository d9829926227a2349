package belay.app.ui.state.fold;

import belay.app.ui.markdown.Markdown;
import belay.app.ui.state.Watched;
import belay.core.model.Delta;
import belay.core.protocol.Attachment;
import belay.core.protocol.Budget;
import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Question;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.Tally;
import belay.core.protocol.TodoList;
import belay.core.protocol.TodosSet;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fold of one conversation's events, the same whether they come live or from the log. */
public final class Conversation extends Watched {
  public record Queued(long seq, String text, List<Attachment> attachments) {}

  public record Approval(long seq, Stored.ApprovalAsked asked) {}

  private final Transcript transcript = new Transcript();
  private final Jobs jobs;
  private final Tally tally = new Tally();
  private final TodoList todos = new TodoList();
  private final Footprint footprint = new Footprint();
  private final List<Queued> queue = new ArrayList<>();
  private final List<Approval> approvals = new ArrayList<>();
  private final List<String> sent = new ArrayList<>();
  private Status status = new Status();
  private Mode mode;
  private Budget budget = Budget.NONE;
  private boolean inTouch = true;
  private boolean stale;
  private boolean working;
  private long lastEnding;

  public Conversation(Mode mode) {
    this(mode, new Jobs());
  }

  /** A subagent's jobs are those of its parent's fold. */
  public Conversation(Mode mode, Jobs jobs) {
    this.jobs = jobs;
    this.mode = mode;
  }

  public void setInTouch(boolean now) {
    inTouch = now;
    stale |= !now;
    jobs.running().forEach(job -> job.setInTouch(now));
    changed();
  }

  public void expectRetelling() {
    stale = true;
  }

  public boolean isInTouch() {
    return inTouch;
  }

  public void apply(Update update) {
    if (stale) {
      // After a break, the engine tells anew of the step under way.
      stale = false;
      transcript.discardStreamed();
      status = new Status();
    }
    status.apply(update.event());
    switch (update.event()) {
      case Live.Streamed(Delta delta) -> transcript.streaming().add(delta);
      case Live.Retrying _ -> {
        transcript.discardStreamed();
        changed();
      }
      case Live.JobProgress progress ->
          jobs.find(progress.job()).ifPresent(job -> job.progress(progress));
      case Live.Changed _ -> {}
      case Live.Compacting _, Live.AwaitingCheckpoint _, Live.Trouble _ -> changed();
      case Stored stored -> {
        transcript.reach(update.seq());
        apply(stored, update.seq(), update.at());
        footprint.apply(stored, update.seq());
        tally.apply(update.seq(), stored);
        todos.apply(update.seq(), stored);
        changed();
      }
    }
  }

  private void apply(Stored event, long seq, Instant at) {
    switch (event) {
      case Stored.Created _, Stored.Titled _ -> {}
      case TodosSet _ -> {}
      case GuidanceEvent loaded -> Aside.of(loaded).forEach(transcript::add);
      case Stored.ModeSet set -> mode = set.mode();
      case Stored.BudgetSet set -> budget = set.budget();
      case HistoryEvent revised -> transcript.revised(revised);
      case Stored.Queued it -> queue.add(new Queued(seq, it.text(), it.attachments()));
      case Stored.Withdrawn(long queued) -> dequeue(queued);
      case Stored.UserSaid(String text, Long queued, List<Attachment> attachments) -> {
        dequeue(queued);
        sent.add(text);
        transcript.said(new Row.Message(seq, text, attachments));
      }
      case Stored.Notified(String text, List<String> ids) ->
          transcript.add(
              new Notice(text, ids.stream().flatMap(id -> jobs.find(id).stream()).toList(), at));
      case Stored.TurnStarted _ -> working = true;
      case Stored.TurnEnded(TurnEnd end) -> {
        working = false;
        lastEnding = seq;
        transcript.turnEnded(new Row.Ending(seq, end));
      }
      case Stored.ModelReplied replied -> transcript.replied(replied.message());
      case Stored.CallStarted started -> transcript.callStarted(started);
      case Stored.CallEnded ended ->
          transcript.call(ended.call()).ifPresent(call -> call.end(ended));
      case Stored.ApprovalAsked asked -> {
        approvals.add(new Approval(seq, asked));
        if (asked.question().topic() == Question.Topic.PLAN) {
          Markdown.parse(asked.question().subject())
              .forEach(block -> transcript.add(new Row.Prose(block)));
        }
        transcript.call(asked.call()).ifPresent(call -> call.setNeedsUser(true));
      }
      case Stored.ApprovalAnswered answered ->
          approvals.stream()
              .filter(it -> it.seq() == answered.approval())
              .findAny()
              .ifPresent(this::settle);
      case ReviewEvent review -> transcript.add(new Row.Reviewed(seq, review));
      case JobEvent.JobOrdered(String id, _) -> jobs.find(id).ifPresent(this::ordered);
      case JobEvent.JobAwaited awaited -> await(awaited);
      case JobEvent job -> jobs.apply(job);
    }
  }

  private void ordered(Job job) {
    sent.add("!" + job.command());
    transcript.add(Call.ordered(job));
  }

  /** The user's messages and commands as they were typed, the latest last. */
  public List<String> sent() {
    return List.copyOf(sent);
  }

  private void dequeue(@Nullable Long seq) {
    queue.removeIf(message -> Objects.equals(message.seq(), seq));
  }

  private void settle(Approval approval) {
    approvals.remove(approval);
    transcript.call(approval.asked().call()).ifPresent(call -> call.setNeedsUser(false));
  }

  private void await(JobEvent.JobAwaited awaited) {
    Optional<Job> job = jobs.find(awaited.job());
    Optional<Call> call = transcript.call(awaited.call());
    if (job.isPresent() && call.isPresent()) {
      jobs.apply(awaited);
      call.get().await(job.get(), awaited.started());
    }
  }

  /** Ends a batch of updates. Deltas are only collected until then. */
  public void show() {
    transcript.showStreamed();
  }

  public Status status() {
    return status;
  }

  public Rows rows() {
    return transcript.rows();
  }

  public Jobs jobs() {
    return jobs;
  }

  public Footprint footprint() {
    return footprint;
  }

  public List<Queued> queue() {
    return List.copyOf(queue);
  }

  /** The oldest question that waits for the user. */
  public Optional<Approval> approval() {
    return approvals.stream().findFirst();
  }

  public TodoList todos() {
    return todos;
  }

  public Tally tally() {
    return tally;
  }

  public Budget budget() {
    return budget;
  }

  public void setBudget(Budget budget) {
    this.budget = budget;
    changed();
  }

  public Mode mode() {
    return mode;
  }

  public void setMode(Mode mode) {
    this.mode = mode;
    changed();
  }

  public boolean isWorking() {
    return working;
  }

  /** Whether no turn has begun since this one ended. */
  public boolean endedWith(Row.Ending ending) {
    return !working && lastEnding == ending.seq();
  }
}
