package belay.app.ui.state;

import belay.app.ui.markdown.Markdown;
import belay.core.model.Delta;
import belay.core.model.Retry;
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

  /** The step under way has failed, and is due to be tried again. */
  public record Setback(Retry retry, Instant due) {}

  public record Approval(long seq, Stored.ApprovalAsked asked) {}

  private final Transcript transcript = new Transcript();
  private final Jobs jobs;
  private final Tally tally = new Tally();
  private final TodoList todos = new TodoList();
  private final Footprint footprint = new Footprint();
  private final List<Queued> queue = new ArrayList<>();
  private final List<Approval> approvals = new ArrayList<>();
  private final List<String> sent = new ArrayList<>();
  private Mode mode;
  private Budget budget = Budget.NONE;
  private boolean inTouch = true;
  private boolean stale;
  private boolean working;
  private boolean compacting;
  private boolean awaitingCheckpoint;
  private long lastEnding;
  private String trouble = "";
  private @Nullable Setback setback;

  Conversation(Mode mode) {
    this(mode, new Jobs());
  }

  /** A subagent's jobs are those of its parent's fold. */
  Conversation(Mode mode, Jobs jobs) {
    this.jobs = jobs;
    this.mode = mode;
  }

  void setInTouch(boolean now) {
    inTouch = now;
    stale |= !now;
    jobs.running().forEach(job -> job.setInTouch(now));
    changed();
  }

  void expectRetelling() {
    stale = true;
  }

  public boolean isInTouch() {
    return inTouch;
  }

  /** After a break, the engine tells anew of the step under way. */
  private void forgetLive() {
    stale = false;
    transcript.discardStreamed();
    compacting = false;
    awaitingCheckpoint = false;
    setback = null;
    trouble = "";
  }

  void apply(Update update) {
    if (stale) {
      forgetLive();
    }
    switch (update.event()) {
      case Live.Streamed(Delta delta) -> transcript.streaming().add(delta);
      case Live.Retrying(Retry retry) -> {
        transcript.discardStreamed();
        setback = new Setback(retry, Instant.now().plus(retry.delay()));
        changed();
      }
      case Live.JobProgress progress ->
          jobs.find(progress.job()).ifPresent(job -> job.progress(progress));
      case Live.Changed _ -> {}
      case Live.Compacting(boolean underWay) -> {
        compacting = underWay;
        setback = null;
        changed();
      }
      case Live.AwaitingCheckpoint(boolean waiting) -> {
        awaitingCheckpoint = waiting;
        changed();
      }
      case Live.Trouble(String text) -> {
        trouble = text;
        changed();
      }
      case Stored stored -> {
        if (stored instanceof Stored.ModelReplied || stored instanceof Stored.TurnEnded) {
          setback = null;
        }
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
      case JobEvent.JobOrdered(String id) -> jobs.find(id).ifPresent(this::ordered);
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
  void show() {
    transcript.showStreamed();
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

  public boolean isAwaitingCheckpoint() {
    return awaitingCheckpoint;
  }

  public List<Queued> queue() {
    return List.copyOf(queue);
  }

  /** The oldest question that waits for the user. */
  public Optional<Approval> approval() {
    return approvals.stream().findFirst();
  }

  public Optional<Setback> setback() {
    return Optional.ofNullable(setback);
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

  void setBudget(Budget budget) {
    this.budget = budget;
    changed();
  }

  public boolean isCompacting() {
    return compacting && working;
  }

  public Mode mode() {
    return mode;
  }

  void setMode(Mode mode) {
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

  /** What is wrong with the log; empty if all is well. */
  public String trouble() {
    return trouble;
  }
}
