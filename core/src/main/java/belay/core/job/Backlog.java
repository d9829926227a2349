package belay.core.job;

import belay.core.protocol.Outcome;
import belay.core.protocol.TerminalRequest.Printed;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The last of what a terminal has printed. Reading takes nothing away, so it can be repeated. */
final class Backlog {
  private static final int KEPT = 128 * 1024;

  /** How far the programs may be ahead of a reader that they wait for. */
  private static final int LEAD = 32 * 1024;

  /** A distant reader gets all that is kept, or one screen of a flood, in this time at most. */
  private static final Duration PACE = Duration.ofMillis(250);

  private static final int LARGEST_SCREEN = 16 * 1024;

  private final boolean distant;
  private final byte[] ring = new byte[KEPT];
  private long total;
  private long taken;
  private long nextRead = System.nanoTime();
  private @Nullable Outcome end;
  private boolean endRead;
  private boolean released;

  Backlog(boolean distant) {
    this.distant = distant;
    released = distant;
  }

  /** Blocks while a reader that is not distant lags. */
  synchronized void add(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      awaitReader();
      int at = (int) (total % KEPT);
      int length = Math.min(Math.min(bytes.remaining(), LEAD), KEPT - at);
      bytes.get(ring, at, length);
      total += length;
      notifyAll();
    }
  }

  private void awaitReader() {
    try {
      while (total - taken >= LEAD && !released) {
        wait();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** From now on, nothing waits for a reader. */
  synchronized void release() {
    released = true;
    notifyAll();
  }

  synchronized void end(Outcome outcome) {
    end = outcome;
    notifyAll();
  }

  synchronized boolean isReadToItsEnd() {
    return endRead;
  }

  /** Blocks until there is something after this many bytes, or the end. */
  Printed read(long from, int rows) throws InterruptedException {
    long before = awaitMore(from);
    if (distant) {
      // Whoever has fallen behind waits a little, to learn whether the flood goes on.
      TimeUnit.NANOSECONDS.sleep(before - from > KEPT ? PACE.toNanos() : untilNextRead());
    }
    return take(from, before, rows);
  }

  private synchronized long awaitMore(long from) throws InterruptedException {
    while (total <= from && end == null) {
      wait();
    }
    return total;
  }

  private synchronized long untilNextRead() {
    return nextRead - System.nanoTime();
  }

  private synchronized Printed take(long from, long before, int rows) {
    if (total <= from) {
      endRead = true;
      return new Printed(0, "", end);
    }
    long start = from;
    if (total - before > KEPT && before - from > KEPT) {
      start = lineStart(total - LARGEST_SCREEN, rows);
    } else if (total - from > KEPT) {
      start = lineStart(total - KEPT, KEPT);
    }
    var bytes = new byte[(int) (total - start)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = at(start + i);
    }
    taken = total;
    nextRead = System.nanoTime() + PACE.toNanos() * (start > from ? KEPT : bytes.length) / KEPT;
    notifyAll();
    return new Printed(start - from, Base64.getEncoder().encodeToString(bytes), null);
  }

  /**
   * Where the last so many whole lines after the earliest place begin; that place, if none does.
   */
  private long lineStart(long earliest, int lines) {
    long start = earliest;
    int left = lines;
    for (long place = total - 1; place > earliest && left > 0; place--) {
      if (at(place - 1) == '\n') {
        start = place;
        left--;
      }
    }
    return start;
  }

  private byte at(long place) {
    return ring[(int) (place % KEPT)];
  }
}
