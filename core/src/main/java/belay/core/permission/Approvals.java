package belay.core.permission;

import belay.core.conversation.Journal;
import belay.core.model.Cancellation;
import belay.core.protocol.Question;
import belay.core.protocol.Stored;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/** The questions of one conversation that wait for the user. */
public final class Approvals {
  public record Answer(boolean granted, boolean always, String reason) {}

  private final Journal journal;
  private final Map<Long, CompletableFuture<Answer>> waiting;
  private final BiFunction<String, Question, Stored.ApprovalAsked> asking;

  Approvals(Journal journal) {
    this(journal, new HashMap<>(), Stored.ApprovalAsked::new);
  }

  private Approvals(
      Journal journal,
      Map<Long, CompletableFuture<Answer>> waiting,
      BiFunction<String, Question, Stored.ApprovalAsked> asking) {
    this.journal = journal;
    this.waiting = waiting;
    this.asking = asking;
  }

  /** Its questions join these, under its name and with its job in the place of a call. */
  Approvals forSubagent(String job, String name) {
    return new Approvals(
        journal, waiting, (_, question) -> new Stored.ApprovalAsked(job, question.from(name)));
  }

  /** Blocks for the answer. Cancelling is a no. */
  Answer ask(String call, Question question, Cancellation cancellation) {
    var pending = new CompletableFuture<Answer>();
    long approval;
    synchronized (waiting) {
      approval = journal.record(asking.apply(call, question));
      waiting.put(approval, pending);
    }
    try (var _ =
        cancellation.onCancel(
            () ->
                answer(
                    approval,
                    new Answer(false, false, "The user interrupted before answering.")))) {
      Answer answer = pending.join();
      journal.record(new Stored.ApprovalAnswered(approval, answer.granted()));
      return answer;
    }
  }

  /** An answer to a question that is no longer open does nothing. */
  void answer(long approval, Answer answer) {
    CompletableFuture<Answer> pending;
    synchronized (waiting) {
      pending = waiting.remove(approval);
    }
    if (pending != null) {
      pending.complete(answer);
    }
  }
}
