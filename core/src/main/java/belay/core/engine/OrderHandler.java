package belay.core.engine;

import belay.core.agent.Agent;
import belay.core.job.Admission;
import belay.core.job.Handle;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Outcome.Stopper;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply.Done;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.worktree.Worktrees;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Serves {@link Request.Order}, and keeps the log claimed until the order is carried out. */
record OrderHandler(Conversations conversations) {
  CompletableFuture<Done> obey(Request.Order order) throws InterruptedException {
    // A stop begins no work, so it needs no lease, and can hurry a job while the engine closes.
    Optional<Conversation> stopping =
        conversations
            .loaded(order.conversation())
            .filter(_ -> order instanceof JobOrder.Stop)
            .flatMap(Slot::working);
    if (stopping.isPresent()) {
      return carryOut(order, stopping.get()).thenApply(_ -> new Done());
    }
    Slot slot = conversations.get(order.conversation());
    Slot.Lease lease = slot.lease();
    try {
      if (order instanceof Request.Send || order instanceof Request.SendNow) {
        Optional.ofNullable(slot.summary().worktree()).ifPresent(Worktrees::require);
      }
      if ((order instanceof Request.Send || order instanceof Request.RunCommand)
          && slot.summary().archived()) {
        slot.describe(about -> about.withArchived(false));
      }
      return carryOut(order, lease.conversation())
          .whenComplete((_, _) -> lease.close())
          .thenApply(_ -> new Done());
    } catch (RuntimeException failure) {
      lease.close();
      throw failure;
    }
  }

  /** Never blocks for long. What takes time goes on, and ends in events or in the result. */
  private static CompletableFuture<Void> carryOut(Request.Order order, Conversation in) {
    Agent agent = in.agent();
    switch (order) {
      case Request.Send send -> agent.send(send.text(), send.attachments());
      case Request.SendNow _ -> agent.sendNow();
      case Request.Withdraw withdraw -> agent.withdraw(withdraw.message());
      case Request.Interrupt _ -> agent.interrupt(TurnEnd.INTERRUPTED, Stopper.USER);
      case Request.Answer answer -> in.permissions().answer(answer);
      case Request.SetNetwork network -> in.permissions().setNetwork(network.allowed());
      case Request.SetMode set -> in.journal().record(new Stored.ModeSet(set.mode()));
      case Request.SetBudget budget -> agent.setBudget(budget.budget());
      case JobOrder.Background(_, String job) -> in.job(job).background();
      case JobOrder.Stop(_, String job) -> {
        var _ = in.job(job).insist(Stopper.USER);
      }
      case JobOrder.SetLimit(_, String job, Duration limit) -> in.job(job).limitTo(limit);
      case JobOrder.Type(_, String job, String text) -> type(in.job(job), text);
      case JobOrder.Restart(_, String job) -> {
        return start(() -> in.jobs().admissions().restart(in.job(job)), "Not started again: ");
      }
      case Request.RunCommand(_, String command) -> {
        return start(() -> in.jobs().admissions().order(command), "Not started: ");
      }
    }
    return CompletableFuture.completedFuture(null);
  }

  private static void type(Handle job, String text) {
    try {
      job.type(text);
    } catch (IOException failure) {
      throw new Refusal(
          "Could not type into job " + job.id() + ": " + failure.getMessage() + ".", failure);
    }
  }

  private static CompletableFuture<Void> start(Supplier<Admission> start, String refusal) {
    return CompletableFuture.runAsync(
        () -> require(start.get(), refusal), Thread::startVirtualThread);
  }

  private static void require(Admission admission, String refusal) {
    switch (admission) {
      case Admission.Started _ -> {}
      case Admission.Rivalled rival ->
          throw new Refusal(
              refusal + "job " + rival.job().id() + " is still running. Stop it first.");
      case Admission.Elsewhere other ->
          throw new Refusal(
              refusal + other.job().whose() + ", is still running. Stop it there first.");
      case Admission.NoRoom full ->
          throw new Refusal(refusal + full.running().size() + " jobs are running. Stop one first.");
    }
  }
}
