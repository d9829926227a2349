package belay.core.agent;

import belay.core.conversation.Timeline;
import belay.core.job.Handle;
import belay.core.job.Reports;
import belay.core.protocol.Attachment;
import belay.core.protocol.Budget;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.tool.Interruption;
import belay.core.tool.Interruption.Cause;
import belay.core.tool.Mentions;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides when a conversation's turns run: one at a time, for a message or for a job's end. */
public final class Agent {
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

  public Agent(Setting setting) {
    this(setting, null);
  }

  private Agent(Setting setting, @Nullable Allowance shared) {
    this.setting = setting;
    this.inbox = new Inbox(setting.journal(), setting.jobs());
    Recovery.run(
        setting,
        new TurnEnd(
            TurnEnd.Kind.INTERRUPTED,
            "Belay crashed or was killed during this turn. Send a message to go on."));
    history = History.following(setting.journal());
    allowance = shared != null ? shared : new Allowance(setting, this::timeIsUp);
    context = new Context(setting, history, allowance);
  }

  public Setting setting() {
    return setting;
  }

  /** An agent whose steps come out of this one's budget. */
  public Agent subagent(Setting its) {
    return new Agent(its, allowance);
  }

  /** Starts a subagent's first turn. Unlike a message of the user's, this renews no budget. */
  public synchronized void assign(String task) {
    setting.journal().record(new Stored.UserSaid(task, null, List.of()));
    begin();
  }

  private void timeIsUp(TurnEnd end) {
    interrupt(end, Stopper.BUDGET);
    var _ = setting.jobs().stopAll(Stopper.BUDGET);
  }

  public void send(String text, List<Attachment> attachments) {
    accept(text, new Mentions(setting.workspace(), setting.reports()).fill(attachments));
  }

  private synchronized void accept(String text, List<Attachment> attachments) {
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

  public synchronized void sendNow() {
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

  public void withdraw(long message) {
    inbox.withdraw(message);
  }

  public void setBudget(Budget budget) {
    allowance.set(budget);
  }

  public synchronized void compact() {
    if (turn != null) {
      throw new Refusal("The agent is at work. Summarise when it has finished, or stop it first.");
    }
    wakeUps = 0;
    summarising = true;
    begin(Turn::compact);
  }

  /** Ends the turn, stops no job, and blocks until it has ended. */
  public synchronized void halt() throws InterruptedException {
    do {
      interrupt(TurnEnd.INTERRUPTED, null);
      if (turn != null) {
        wait();
      }
    } while (turn != null);
  }

  /** Ends the turn, and takes back this message of the user's and all after it. */
  public synchronized void rewind(long message) throws InterruptedException {
    halt();
    var _ = Timeline.before(message, setting.journal().entries());
    setting.journal().record(new HistoryEvent.Rewound(message));
    setting.workspace().readings().forget();
    Bearings.afterRewind(setting);
  }

  /** Tells a new fork's model of the jobs that stayed with the original. */
  public void forked(List<Handle> left) {
    Bearings.afterFork(left, setting);
  }

  /** Whether nothing will be recorded until the user acts. */
  public synchronized boolean isAtRest() {
    return turn == null && setting.jobs().running().isEmpty() && !hasCauseToWake();
  }

  /** Ends the turn. Nothing wakes the conversation until the user speaks again. */
  public synchronized void interrupt(TurnEnd end, @Nullable Stopper by) {
    wanted = false;
    last = end;
    if (turn != null) {
      turn.interrupt(new Cause(end, by));
    }
    notifyAll();
  }

  /** Starts a turn if a job's end calls for one and nothing forbids it. */
  public synchronized void wake() {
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

  /** Blocks until no turn runs, and returns how the last one ended. Needs the lock. */
  TurnEnd awaitRest() throws InterruptedException {
    while (turn != null) {
      wait();
    }
    return last;
  }

  /** Sees a subagent's work through. No turn follows, and the jobs that still run go on. */
  public synchronized TurnEnd settle(Duration linger) throws InterruptedException {
    try {
      return new Lingering(this, setting, false).finish(linger);
    } finally {
      closed = true;
    }
  }

  /** Sees the work through where nobody watches. */
  public synchronized TurnEnd finish(Duration linger) throws InterruptedException {
    TurnEnd end = new Lingering(this, setting, true).finish(linger);
    last = TurnEnd.INTERRUPTED;
    return end;
  }

  /** Ends the turn and stops the jobs. Blocks until they are gone. */
  public void close() throws InterruptedException {
    synchronized (this) {
      closed = true;
      interrupt(TurnEnd.INTERRUPTED, Stopper.QUIT);
    }
    var stopping = setting.jobs().stopAll(Stopper.QUIT);
    synchronized (this) {
      awaitRest();
    }
    // The turn may have started one more meanwhile.
    setting.jobs().stopAll(Stopper.QUIT).join();
    stopping.join();
  }
}
