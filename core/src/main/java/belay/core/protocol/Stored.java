package belay.core.protocol;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.Nulls.AS_EMPTY;

import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.Usage;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event of the log. The transcript, the model's history and the job table are folds of these.
 * The names of the records and their components are the file format.
 */
public sealed interface Stored extends Event
    permits Stored.Created,
        Stored.ModeSet,
        Stored.BudgetSet,
        Stored.Queued,
        Stored.Withdrawn,
        Stored.UserSaid,
        Stored.Notified,
        Stored.TurnStarted,
        Stored.TurnEnded,
        Stored.ModelReplied,
        Stored.CallStarted,
        Stored.CallEnded,
        Stored.ApprovalAsked,
        Stored.ApprovalAnswered,
        Stored.Titled,
        JobEvent,
        HistoryEvent,
        GuidanceEvent,
        TodosSet,
        ReviewEvent {
  /** The first event of every log. The folder is the project's, also if it has a worktree. */
  record Created(int format, String folder, @Nullable Worktree worktree) implements Stored {}

  record ModeSet(Mode mode) implements Stored {}

  record BudgetSet(Budget budget) implements Stored {}

  /** A message waits for the model's next step. It is known by the number of this event. */
  record Queued(
      String text,
      @JsonInclude(NON_EMPTY) @JsonSetter(nulls = AS_EMPTY) List<Attachment> attachments)
      implements Stored {}

  record Withdrawn(long queued) implements Stored {}

  /** A message entered the history, out of the queue if it waited there. */
  record UserSaid(
      String text,
      @Nullable Long queued,
      @JsonInclude(NON_EMPTY) @JsonSetter(nulls = AS_EMPTY) List<Attachment> attachments)
      implements Stored {}

  /** Belay told the model of these jobs. */
  record Notified(String text, List<String> jobs) implements Stored {}

  /** The model was asked for a title, which is empty if its answer was of no use. */
  record Titled(String title, @Nullable Usage usage) implements Stored {}

  record TurnStarted() implements Stored {}

  /** Every call has ended by now, and streamed text that no reply confirmed is void. */
  record TurnEnded(TurnEnd end) implements Stored {}

  /** The whole of a reply, which replaces the deltas streamed since the last one. */
  record ModelReplied(Message.Assistant message, @Nullable Usage usage) implements Stored {}

  /** Precedes each {@link CallEnded}. Ids recur, so an id means the latest call that had it. */
  record CallStarted(String call, Label label) implements Stored {}

  /**
   * The result of a call.
   *
   * @param text what the model is told
   * @param summary a few words for the call's row, such as "212 lines"
   */
  record CallEnded(
      String call,
      String text,
      boolean failed,
      String summary,
      @Nullable Diff diff,
      @Nullable Picture picture)
      implements Stored {
    public CallEnded(
        String call, String text, boolean failed, String summary, @Nullable Diff diff) {
      this(call, text, failed, summary, diff, null);
    }

    public List<Picture> pictures() {
      return picture == null ? List.of() : List.of(picture);
    }
  }

  /** The call waits for the user. The approval is known by the number of this event. */
  record ApprovalAsked(String call, Question question) implements Stored {}

  /** Also recorded, as not granted, when the turn ends first. */
  record ApprovalAnswered(long approval, boolean granted) implements Stored {}
}
