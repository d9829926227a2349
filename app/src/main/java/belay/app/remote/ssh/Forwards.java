package belay.app.remote.ssh;

import static java.util.Objects.requireNonNull;

import belay.core.protocol.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;

/** The ports of another machine that can be reached on this one's loopback. */
public final class Forwards implements AutoCloseable {
  private record Forward(int local, Errand errand) {}

  private final Ssh ssh;
  private final Duration patience;
  private final Map<Integer, Forward> open = new ConcurrentHashMap<>();
  private volatile boolean closed;

  Forwards(Ssh ssh, Duration patience) {
    this.ssh = ssh;
    this.patience = patience;
  }

  /** Blocks, and returns the port here: the same number if that is free. */
  public synchronized int open(int remote) throws InterruptedException {
    Forward known = open.get(remote);
    if (known != null && known.errand().isAlive()) {
      return known.local();
    }
    try {
      int local = free(known == null ? remote : known.local());
      Errand errand =
          ssh.start(
              "echo belay-ready; exec cat", "-L", "localhost:" + local + ":localhost:" + remote);
      open.put(remote, new Forward(local, errand));
      awaitReady(errand, remote);
      return local;
    } catch (IOException failure) {
      throw new Refusal("Could not forward port " + remote + ": " + failure.getMessage(), failure);
    }
  }

  private void awaitReady(Errand errand, int remote) throws InterruptedException {
    try {
      var _ = errand.await("ready", patience);
    } catch (EOFException | TimeoutException _) {
      errand.close();
      throw new Refusal(
          "Could not forward port "
              + remote
              + ". "
              + Advice.on(ssh.host(), errand.complaints()).reason());
    }
    if (closed) {
      errand.close();
    }
  }

  /** After a break, opens them all again, each under the number that it had. Blocks. */
  public synchronized void renew() throws InterruptedException {
    for (int remote : List.copyOf(open.keySet())) {
      Errand stale = requireNonNull(open.get(remote)).errand();
      stale.close();
      stale.awaitEnd();
      var _ = open(remote);
    }
  }

  private static int free(int wished) throws IOException {
    try (var probe = new ServerSocket(wished, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    } catch (IOException taken) {
      if (wished == 0) {
        throw taken;
      }
      return free(0);
    }
  }

  @Override
  public void close() {
    closed = true;
    open.values().forEach(forward -> forward.errand().close());
  }
}
