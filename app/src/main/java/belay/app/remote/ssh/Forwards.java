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
  private record Forward(int local, Subprocess run) {}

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
    if (known != null && known.run().isAlive()) {
      return known.local();
    }
    try {
      int local = free(known == null ? remote : known.local());
      Subprocess run =
          ssh.start(
              "echo belay-ready; exec cat", "-L", "localhost:" + local + ":localhost:" + remote);
      open.put(remote, new Forward(local, run));
      awaitReady(run, remote);
      return local;
    } catch (IOException failure) {
      throw new Refusal("Could not forward port " + remote + ": " + failure.getMessage(), failure);
    }
  }

  private void awaitReady(Subprocess run, int remote) throws InterruptedException {
    try {
      var _ = run.await("ready", patience);
    } catch (EOFException | TimeoutException _) {
      run.close();
      throw new Refusal(
          "Could not forward port "
              + remote
              + ". "
              + Advice.on(ssh.host(), run.complaints()).reason());
    }
    if (closed) {
      run.close();
    }
  }

  /** After a break, opens them all again, each under the number that it had. Blocks. */
  public synchronized void renew() throws InterruptedException {
    for (int remote : List.copyOf(open.keySet())) {
      Subprocess stale = requireNonNull(open.get(remote)).run();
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
    open.values().forEach(forward -> forward.run().close());
  }
}
