package belay.app.remote;

import static java.util.Objects.requireNonNull;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Connection;
import belay.core.protocol.Patient;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Standing;
import belay.core.protocol.Update;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A connection that outlasts its wires. After a break it dials again, takes its subscriptions up
 * where they stopped, and repeats the requests that had no answer. Meanwhile it takes only what is
 * {@link Standing} or {@link Patient}, so that no order acts hours after it was given.
 */
public final class Link implements Connection {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);

  private final String name = UUID.randomUUID().toString();
  private final String host;
  private final Supplier<Dial> dialer;
  private final Dial.Reached first;
  private final Asking asking = new Asking();
  private final BlockingQueue<Boolean> nudges = new LinkedBlockingQueue<>(1);
  private @Nullable Thread thread;
  private @Nullable Wire wire;
  private String server = "";
  private @Nullable Thread dialling;
  private boolean closed;

  /** Begins on a wire that is open. The dialer blocks, and gives up when interrupted. */
  public Link(String host, Dial.Reached first, Supplier<Dial> dialer) {
    this.host = host;
    this.first = first;
    this.dialer = dialer;
    var _ = resume(first);
  }

  /**
   * Begins to deliver.
   *
   * @param contact hears, in order with the updates, why the server is out of reach, and then of
   *     nothing once all that was missed has been delivered
   */
  public synchronized void start(
      Consumer<Update> updates, Consumer<Optional<Dial.Failed>> contact) {
    thread = Thread.ofPlatform().daemon().name("belay-link").start(() -> keepUp(updates, contact));
  }

  @Override
  public synchronized <R extends Reply> CompletableFuture<R> ask(Request<R> request) {
    return closed || (wire == null && !Asking.canWait(request))
        ? CompletableFuture.failedFuture(new Refusal("Not connected to " + host + "."))
        : asking.ask(request, wire);
  }

  public String host() {
    return host;
  }

  /** Dials at once, in place of the pause or the attempt that is under way. */
  public synchronized void retry() {
    if (dialling != null) {
      dialling.interrupt();
    }
    var _ = nudges.offer(true);
  }

  private void keepUp(Consumer<Update> updates, Consumer<Optional<Dial.Failed>> contact) {
    try {
      for (Dial.Reached line = first; ; ) {
        listen(line.wire(), updates);
        line = redial(contact);
        var _ = resume(line).thenRun(() -> contact.accept(Optional.empty()));
      }
    } catch (InterruptedException _) {
      asking.abandon("The connection to " + host + " is closed.");
    }
  }

  /** The result completes when the subscriptions have caught up. */
  private synchronized CompletableFuture<?> resume(Dial.Reached line) {
    if (closed) {
      line.wire().close();
      return new CompletableFuture<>();
    }
    if (!line.welcome().server().equals(server)) {
      server = line.welcome().server();
      asking.abandon(
          "Belay on " + host + " was restarted before it answered. Check whether this was done.");
    }
    wire = line.wire();

    wire.send(new Frame.Hello(name));
    return asking.repeat(wire);
  }

  private void listen(Wire line, Consumer<Update> updates) throws InterruptedException {
    try (line) {
      while (true) {
        take(line.receive(), updates);
      }
    } catch (IOException _) {
      synchronized (this) {
        wire = null;
        if (closed) {
          throw new InterruptedException();
        }
      }
    }
  }

  private void take(Frame frame, Consumer<Update> updates) throws IOException {
    switch (frame) {
      case Frame.Told(Update update) -> {
        asking.note(update);
        updates.accept(update);
      }
      case Frame.Replied(long id, Reply reply) -> asking.replied(id, reply);
      case Frame.Refused(long id, String reason) -> asking.refused(id, reason);
      case Frame.Welcome _, Frame.Hello _, Frame.Asked _ -> throw new IOException("out of turn");
    }
  }

  private Dial.Reached redial(Consumer<Optional<Dial.Failed>> contact) throws InterruptedException {
    var failure = new Dial.Failed("", Dial.Remedy.WAIT);
    for (long pause = FIRST_PAUSE.toMillis();
        ;
        pause = Math.min(2 * pause, LONGEST_PAUSE.toMillis())) {
      nudges.clear();
      contact.accept(Optional.of(failure));
      nudges.poll(
          failure.remedy() == Dial.Remedy.WAIT ? pause : Long.MAX_VALUE, TimeUnit.MILLISECONDS);
      switch (dial()) {
        case Dial.Reached reached -> {
          return reached;
        }
        case Dial.Failed failed -> failure = failed;
      }
    }
  }

  /** An attempt that {@link #retry} has cut is made anew, and nobody hears of its failure. */
  private Dial dial() throws InterruptedException {
    while (true) {
      synchronized (this) {
        if (closed) {
          throw new InterruptedException();
        }
        dialling = Thread.currentThread();
      }
      Dial outcome = dialer.get();
      synchronized (this) {
        dialling = null;
        if (!Thread.interrupted() || outcome instanceof Dial.Reached) {
          return outcome;
        }
      }
    }
  }

  /** The server and its work go on. */
  @Override
  public void close() {
    Thread listener;
    synchronized (this) {
      closed = true;
      Optional.ofNullable(wire).ifPresent(Wire::close);
      listener = requireNonNull(thread);
    }
    listener.interrupt();
    try {
      listener.join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
