package belay.core.agent;

import belay.core.conversation.Entry;
import belay.core.job.Reports;
import belay.core.model.Cancellation;
import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Model;
import belay.core.model.Usage;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Live;
import belay.core.protocol.TurnEnd;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the history within the model's window. Only the turn under way uses it. */
final class Context {
  /** A history of fewer bytes is no longer than its summary would be. */
  private static final int LEAST = 1200;

  private static final int LONGEST_SUMMARY = 12_000;
  private static final int LONGEST_LAST_STEP = 6000;
  private static final int LONGEST_PART = 300_000;

  /** A model that needs one before each step only reads the same things again. */
  private static final int MOST_IN_A_ROW = 4;

  private final Setting setting;
  private final History history;
  private final Allowance allowance;
  private final Planning planning;
  private Setting.@Nullable ChosenModel chosen;
  private HistoryEvent.@Nullable ModelUsed used;
  private Room room;
  private boolean overflowed;
  private int inARow;

  Context(Setting setting, History history, Allowance allowance) {
    this.setting = setting;
    this.history = history;
    this.allowance = allowance;
    planning = new Planning(setting);
    room = new Room(setting, history, null);
    for (Entry entry : setting.journal().entries()) {
      if (entry.event() instanceof HistoryEvent.ModelUsed model) {
        used = model;
      }
    }
  }

  /** Each turn has its own tries. */
  void begin() {
    overflowed = false;
    inARow = 0;
  }

  /** The model for the next step. One that takes over is told of the running jobs. */
  Optional<Model> model() {
    Optional<Setting.ChosenModel> now = setting.model().get();
    now.ifPresent(this::use);
    return now.map(Setting.ChosenModel::model);
  }

  private void use(Setting.ChosenModel model) {
    if (!model.equals(chosen)) {
      chosen = model;
      room = new Room(setting, history, model.window());
      overflowed = false;
    }
    var now = new HistoryEvent.ModelUsed(model.name(), room.window());
    if (!now.equals(used)) {
      setting.journal().record(now);
      if (used != null && !used.model().equals(now.model())) {
        Bearings.afterChangeOfModel(setting);
      }
      used = now;
    }
  }

  /** Brings the instructions, and what the model knows of its mode, up to date for a step. */
  void brief() {
    setting.guidance().update();
    planning.remind();
  }

  /** How much a result may say, in the window as it has turned out to be. */
  Reports reports() {
    return Reports.forWindow(room.window());
  }

  void overflowed(Completion.Overflowed overflow) {
    room.overflowed(overflow.window());
    overflowed = true;
  }

  /** Compacts the history if it must. Returns the end of the turn if the step cannot be taken. */
  Optional<TurnEnd> makeRoom(Model model, Cancellation cancellation) {
    boolean must = overflowed || room.surelyOverflows();
    overflowed = false;
    long past = must || room.isCrowded() ? Gauge.bytes(History.past(history.messages())) : 0;
    if (past <= (must ? LEAST : Math.max(2 * LEAST, room.forHistory() / 2))) {
      inARow = 0;
      return must ? full() : Optional.empty();
    }
    if (++inARow > MOST_IN_A_ROW) {
      return full();
    }
    long before = history.bytes();
    return compact(model, cancellation)
        .or(
            () ->
                (must && history.bytes() == before) || room.surelyOverflows()
                    ? full()
                    : Optional.empty());
  }

  /** The server may have a larger window by the next try, so what it refused is forgotten. */
  private Optional<TurnEnd> full() {
    TurnEnd end = TurnEnd.failed(room.explain());
    chosen = null;
    return Optional.of(end);
  }

  /** The whole of a turn that the user asked for. */
  TurnEnd compactOnRequest(Model model, Cancellation cancellation) {
    long before = history.bytes();
    Optional<TurnEnd> failure = before <= LEAST ? Optional.empty() : compact(model, cancellation);
    if (failure.isEmpty() && history.bytes() < before) {
      return TurnEnd.DONE;
    }
    // Not a failure, for which the window would offer to ask the model again.
    return new TurnEnd(
        TurnEnd.Kind.INTERRUPTED,
        failure.map(TurnEnd::text).orElse("A summary would be no shorter than this conversation."));
  }

  /** Leaves the history alone unless it gets shorter. Returns the end of the turn if it fails. */
  private Optional<TurnEnd> compact(Model model, Cancellation cancellation) {
    if (room.forHistory() < LEAST) {
      return full(); // A stump of the task is of no use here, and a loss to the next model.
    }
    List<Message> all = history.messages();
    List<Message> past = History.past(all);
    long asking = history.bytes() - Gauge.bytes(past);
    // However long the last message is, it does not crowd out the task.
    long spare = Math.max(room.forHistory() - asking, room.forHistory() / 2);
    int free = Math.clamp(spare, LEAST, Integer.MAX_VALUE);
    setting.journal().emit(new Live.Compacting(true));
    Summariser.Result result =
        new Summariser(model, setting.journal(), cancellation)
            .write(
                past,
                Math.clamp(room.whole() / 2, LEAST / 2, LONGEST_PART),
                Math.min(free / 5, LONGEST_SUMMARY));
    setting.journal().emit(new Live.Compacting(false));
    return switch (result) {
      case Summariser.Unwritten(Completion.Failed(String advice)) ->
          Optional.of(TurnEnd.failed("The conversation could not be summarised. " + advice));
      case Summariser.Unwritten(Completion.Overflowed _) -> full();
      case Summariser.Unwritten _ -> Optional.of(TurnEnd.INTERRUPTED);
      case Summariser.Written(String notes, Usage usage) -> {
        allowance.pay(usage);
        int quoted = Math.clamp(Math.min(free, history.bytes()) / 8, LEAST / 4, LONGEST_LAST_STEP);
        String summary = Bearings.summary(notes, Digest.lastStep(past, quoted), setting);
        replace(all, Digest.instructions(past, free / 4), summary, usage);
        yield Optional.empty();
      }
    };
  }

  private void replace(
      List<Message> all, List<String> kept, String summary, @Nullable Usage usage) {
    long after = Gauge.bytes(History.compacted(all, kept, summary));
    if (after < history.bytes()) {
      setting
          .journal()
          .record(new HistoryEvent.Compacted(kept, summary, usage, room.tokens(after)));
      setting.workspace().readings().forget();
    }
  }
}
