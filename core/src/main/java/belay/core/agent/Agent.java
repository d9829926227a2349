package belay.core.agent;

import belay.core.conversation.Timeline;
import belay.core.job.Handle;
import belay.core.protocol.Attachment;
import belay.core.protocol.Budget;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.TurnEnd;
import belay.core.tool.Mentions;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model at work in one log: what the user, or the agent above it, can ask of it. */
public final class Agent {
  private static final TurnEnd CRASHED =
      new TurnEnd(
          TurnEnd.Kind.INTERRUPTED,
          "Belay crashed or was killed during this turn. Send a message to go on.");

  private final Setting setting;
  private final Inbox inbox;
  private final Allowance allowance;
  private final Scheduler scheduler;

  public Agent(Setting setting) {
    this(setting, null);
  }

  private Agent(Setting setting, @Nullable Allowance shared) {
    this.setting = setting;
    inbox = new Inbox(setting.journal(), setting.jobs());
    Recovery.run(setting, CRASHED);
    allowance = shared != null ? shared : new Allowance(setting, this::timeIsUp);
    scheduler = new Scheduler(setting, inbox, allowance);
  }

  public Setting setting() {
    return setting;
  }

  /** An agent whose steps come out of this one's budget. */
  public Agent subagent(Setting its) {
    return new Agent(its, allowance);
  }

  /** Starts a subagent's first turn. */
  public void assign(String task) {
    scheduler.assign(task);
  }

  private void timeIsUp(TurnEnd end) {
    interrupt(end, Stopper.BUDGET);
    var _ = setting.jobs().stopAll(Stopper.BUDGET);
  }

  public void send(String text, List<Attachment> attachments) {
    scheduler.accept(text, new Mentions(setting.workspace(), setting.reports()).fill(attachments));
  }

  public void sendNow() {
    scheduler.sendNow();
  }

  public void withdraw(long message) {
    inbox.withdraw(message);
  }

  public void setBudget(Budget budget) {
    allowance.set(budget);
  }

  public void compact() {
    scheduler.compact();
  }

  /** Ends the turn. Nothing wakes the conversation until the user speaks again. */
  public void interrupt(TurnEnd end, @Nullable Stopper by) {
    scheduler.interrupt(end, by);
  }

  /** Ends the turn, stops no job, and blocks until it has ended. */
  public void halt() throws InterruptedException {
    scheduler.halt();
  }

  /** Starts a turn if a job's end calls for one and nothing forbids it. */
  public void wake() {
    scheduler.wake();
  }

  /** Whether nothing will be recorded until the user acts. */
  public boolean isAtRest() {
    return scheduler.isAtRest();
  }

  /** Ends the turn, and takes back this message of the user's and all after it. */
  public void rewind(long message) throws InterruptedException {
    synchronized (scheduler) {
      scheduler.halt();
      var _ = Timeline.before(message, setting.journal().entries());
      setting.journal().record(new HistoryEvent.Rewound(message));
      setting.workspace().readings().forget();
      Bearings.afterRewind(setting);
    }
  }

  /** Tells a new fork's model of the jobs that stayed with the original. */
  public void forked(List<Handle> left) {
    Bearings.afterFork(left, setting);
  }

  /** Sees a subagent's work through. No turn follows, and the jobs that still run go on. */
  public TurnEnd settle(Duration linger) throws InterruptedException {
    synchronized (scheduler) {
      try {
        return new Lingering(scheduler, setting, false).finish(linger);
      } finally {
        scheduler.close();
      }
    }
  }

  /** Sees the work through where nobody watches. */
  public TurnEnd finish(Duration linger) throws InterruptedException {
    synchronized (scheduler) {
      TurnEnd end = new Lingering(scheduler, setting, true).finish(linger);
      scheduler.interrupt(TurnEnd.INTERRUPTED, null);
      return end;
    }
  }

  /** Ends the turn and stops the jobs. Blocks until they are gone. */
  public void close() throws InterruptedException {
    scheduler.close();
    scheduler.interrupt(TurnEnd.INTERRUPTED, Stopper.QUIT);
    var stopping = setting.jobs().stopAll(Stopper.QUIT);
    scheduler.awaitRest();
    // The turn may have started one more meanwhile.
    setting.jobs().stopAll(Stopper.QUIT).join();
    stopping.join();
  }
}
