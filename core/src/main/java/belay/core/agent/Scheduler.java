package belay.core.agent;

import belay.core.job.Reports;
import belay.core.protocol.Attachment;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.tool.Interruption;
import belay.core.tool.Interruption.Cause;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides when an agent's turns run: one at a time, for a message or for a job's end. Its monitor
 * is the agent's lock.
 */
final class Scheduler {
  /** A model that answers each notice with another job would otherwise never rest. */
  private static final int MOST_WAKE_UPS = 25;

  private final Setting setting;
  private final History history;
  private final Allowance allowance;
  private final Context context;
  private final Inbox inbox;
  private @Nullable Interruption turn;
  private TurnEnd last = TurnEnd.INTERRUPTED;

  /** Whether the user has asked for another turn while this one could not take a message. */
  private boolean wanted;

  /**
   * Whether the turn only summarises, which leaves a stopped agent stopped and a waiting one
   * waiting.
   */
  private boolean summarising;

  private int wakeUps;
  private boolean closed;

  Scheduler(Setting setting, Inbox inbox, Allowance allowance) {
    this.setting = setting;
    this.inbox = inbox;
    this.allowance = allowance;
    history = History.following(setting.journal());
    context = new Context(setting, history, allowance);
  }

  /** Unlike a message of the user's, this renews no budget. */
  synchronized void assign(String task) {
    setting.journal().record(new Stored.UserSaid(task, null, List.of()));
    begin();
  }

  synchronized void accept(String text, List<Attachment> attachments) {
    Inbox.check(text, attachments);
    userSpoke();
    if (turn != null) {
      inbox.enqueue(new Stored.Queued(text, attachments));
      wanted |= !takesMessages();
    } else {
      inbox.deliver(setting.reports());
      setting.journal().record(new Stored.UserSaid(text, null, attachments));
      begin();
    }
  }

  synchronized void sendNow() {
    userSpoke();
    if (turn == null && (inbox.hasMessages() || history.awaitsReply())) {
      begin();
    } else if (turn == null && last.kind() != TurnEnd.Kind.DONE) {
      tell(
          new Stored.Notified(
              Reports.FROM_BELAY + "\nYour last reply was cut short. Go on from where it ended.",
              List.of()));
    } else if (turn != null && inbox.hasMessages()) {
      wanted = true;
      if (turn.cause().isEmpty()) {
        turn.interrupt(new Cause(TurnEnd.SUPERSEDED, null));
      }
    }
  }

  private void userSpoke() {
    wakeUps = 0;
    if (!takesMessages()) {
      allowance.renew();
    }
  }

  private boolean takesMessages() {
    return turn != null && turn.cause().isEmpty() && !summarising;
  }

  synchronized void compact() {
    if (turn != null) {
      throw new Refusal("The agent is at work. Summarise when it has finished, or stop it first.");
    }
    wakeUps = 0;
    summarising = true;
    begin(Turn::compact);
  }

  synchronized void halt() throws InterruptedException {
    do {
      interrupt(TurnEnd.INTERRUPTED, null);
      if (turn != null) {
        wait();
      }
    } while (turn != null);
  }

  synchronized boolean isAtRest() {
    return turn == null && setting.jobs().running().isEmpty() && !hasCauseToWake();
  }

  synchronized void interrupt(TurnEnd end, @Nullable Stopper by) {
    wanted = false;
    last = end;
    if (turn != null) {
      turn.interrupt(new Cause(end, by));
    }
    notifyAll();
  }

  synchronized void wake() {
    if (turn == null && hasCauseToWake()) {
      wakeUps++;
      begin();
    }
    notifyAll();
  }

  private boolean hasCauseToWake() {
    boolean willing = last.kind() == TurnEnd.Kind.DONE || last.kind() == TurnEnd.Kind.FAILED;
    return willing && setting.jobs().hasNewsToWakeFor();
  }

  /** Starts a turn with a notice. Needs the lock, and no turn under way. */
  void tell(Stored.Notified notice) {
    setting.journal().record(notice);
    begin();
  }

  private void begin() {
    begin(Turn::run);
  }

  private void begin(Function<Turn, TurnEnd> work) {
    if (closed) {
      return;
    }
    var interruption = new Interruption();
    boolean restless = wakeUps > MOST_WAKE_UPS;
    if (restless) {
      String text =
          "Jobs have woken the agent "
              + MOST_WAKE_UPS
              + " times in a row. Send a message to go on.";
      interruption.interrupt(new Cause(new TurnEnd(TurnEnd.Kind.INTERRUPTED, text), null));
    }
    turn = interruption;
    setting.journal().record(new Stored.TurnStarted());
    Thread.ofVirtual().name("belay-turn").start(() -> run(work, interruption));
  }

  private void run(Function<Turn, TurnEnd> work, Interruption interruption) {
    TurnEnd end;
    try {
      end = work.apply(new Turn(setting, history, inbox, allowance, context, interruption));
    } catch (RuntimeException | Error fault) {
      System.getLogger("belay").log(System.Logger.Level.ERROR, "A turn failed", fault);
      TurnEnd failed =
          TurnEnd.failed("Belay has a fault: " + fault + ". The conversation can go on.");
      synchronized (this) {
        Recovery.run(setting, failed);
        ended(failed);
      }
      return;
    }
    if (end.kind() == TurnEnd.Kind.BUDGET_SPENT) {
      setting.jobs().stopAll(Stopper.BUDGET).join();
    }
    synchronized (this) {
      // An interruption that came too late to cut the turn short still keeps the next from
      // starting.
      end = interruption.cause().map(Cause::end).orElse(end);
      setting.journal().record(new Stored.TurnEnded(end));
      ended(end);
    }
  }

  private void ended(TurnEnd end) {
    turn = null;
    boolean again = wanted && inbox.hasMessages();
    if (!summarising) {
      last = end;
      again |=
          wanted ? history.awaitsReply() : end.kind() == TurnEnd.Kind.DONE && inbox.hasMessages();
    }
    summarising = false;
    wanted = false;
    if (again) {
      begin();
    }
    wake();
  }

  /** Blocks until no turn runs, and returns how the last one ended. */
  synchronized TurnEnd awaitRest() throws InterruptedException {
    while (turn != null) {
      wait();
    }
    return last;
  }

  /** No turn starts after this. */
  synchronized void close() {
    closed = true;
  }
}
