package belay.app.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.protocol.Connection;
import belay.core.protocol.Filing;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Revision;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** A restless user of one conversation. */
final class Person {
  final String id;

  /** The messages that Belay said it had taken. */
  final List<String> taken = new ArrayList<>();

  private final Connection engine;
  private final Random random;
  private final AtomicInteger messages;
  private final List<Update> seen = new CopyOnWriteArrayList<>();
  private final Set<String> jobs = ConcurrentHashMap.newKeySet();
  private volatile boolean working;

  Person(String id, Connection engine, Random random, AtomicInteger messages) {
    this.id = id;
    this.engine = engine;
    this.random = random;
    this.messages = messages;
  }

  void see(Update update) {
    if (update.event() instanceof Stored) {
      seen.add(update);
    }
    switch (update.event()) {
      case Stored.TurnStarted _ -> working = true;
      case Stored.TurnEnded _ -> working = false;
      case JobEvent.JobStarted job -> jobs.add(job.job());
      case JobEvent.JobEnded job -> jobs.remove(job.job());
      case Stored.ApprovalAsked _ -> {
        var _ = engine.ask(new Request.Answer(id, update.seq(), true, false, ""));
      }
      default -> {}
    }
  }

  void work(BooleanSupplier goOn) throws InterruptedException {
    while (goOn.getAsBoolean()) {
      Thread.sleep(random.nextInt(400));
      int roll = random.nextInt(100);
      if (roll < 10) {
        jobs.stream().findAny().ifPresent(job -> tries(new JobOrder.Stop(id, job)));
      } else if (roll < 12) {
        jobs.stream().findAny().ifPresent(job -> tries(new JobOrder.Background(id, job)));
      } else if (roll < 16) {
        tries(working ? new Request.Interrupt(id) : new Revision.Compact(id));
      } else if (roll < 19) {
        tries(new Request.SendNow(id));
      } else if (roll < (working ? 25 : 80)) {
        send("");
      }
    }
  }

  /** Stops all work, has the model hear what is left to tell, and checks the log. */
  Audit finish() {
    await()
        .atMost(EngineSoak.PATIENCE)
        .until(
            () -> {
              boolean heard = tries(new Request.Interrupt(id));
              jobs.forEach(job -> tries(new JobOrder.Stop(id, job)));
              return heard && !working && jobs.isEmpty();
            });
    // The summary that a full window calls for can meet a fault.
    do {
      assertThat(send(" " + Whims.REST)).isTrue();
    } while (!rests());
    String log = engine.ask(new Filing.Export(id, Filing.Format.JSONL)).join().text();
    engine.ask(new Request.Unsubscribe(id)).join();
    var audit = Audit.of(id, log);
    audit.check(seen, taken);
    seen.clear();
    return audit;
  }

  private boolean rests() {
    long impatient = System.nanoTime() + Duration.ofSeconds(20).toNanos();
    await()
        .atMost(EngineSoak.PATIENCE)
        .until(
            () -> !working || (System.nanoTime() > impatient && !tries(new Request.Interrupt(id))));
    return seen.get(seen.size() - 2).event() instanceof Stored.ModelReplied reply
        && reply.message().text().equals("Resting.");
  }

  private boolean send(String more) {
    String message = "message-" + messages.incrementAndGet();
    return tries(new Request.Send(id, message + more)) && taken.add(message);
  }

  /** A refusal is in order, as when Belay is away or the job has ended. A fault is not. */
  private boolean tries(Request<?> request) {
    try {
      engine.ask(request).join();
      return true;
    } catch (CompletionException refused) {
      assertThat(refused.getCause()).message().doesNotStartWith(Refusal.FAULT);
      return false;
    }
  }
}
