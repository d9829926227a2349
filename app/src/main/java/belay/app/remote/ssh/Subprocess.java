package belay.app.remote.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * One run of ssh, or of the tar that feeds it. A script ends when its input does, so it does not
 * outlive Belay.
 */
final class Subprocess implements AutoCloseable {
  /** A login may print anything, so a script marks its own lines. */
  private static final String MARK = "belay-";

  private static final int LONGEST_LINE = 1000;
  private static final int KEPT_COMPLAINTS = 30;

  private final Process process;
  private final Deque<String> complaints = new ArrayDeque<>();
  private final Thread listener;

  Subprocess(Process process) {
    this.process = process;
    listener = Thread.ofPlatform().daemon().start(this::listen);
  }

  InputStream output() {
    return process.getInputStream();
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /**
   * Waits for the line {@code belay-NAME VALUE}, and reads no further.
   *
   * @throws EOFException if ssh ends first
   */
  String await(String name, Duration patience)
      throws EOFException, TimeoutException, InterruptedException {
    return await(() -> readTo(MARK + name), patience);
  }

  /** Reads on a thread of its own, since nothing but the end of ssh cuts a read of its pipe. */
  <T> T await(Callable<T> read, Duration patience)
      throws EOFException, TimeoutException, InterruptedException {
    var value = new FutureTask<>(read);
    Thread.ofPlatform().daemon().start(value);
    try {
      return value.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException _) {
      throw new EOFException();
    }
  }

  private String readTo(String mark) throws IOException {
    var line = new StringBuilder();
    for (int next = output().read(); next >= 0; next = output().read()) {
      if (next != '\n') {
        line.append((char) next).delete(0, Math.max(0, line.length() - LONGEST_LINE));
      } else if (line.indexOf(mark) >= 0) {
        return line.substring(line.indexOf(mark) + mark.length()).strip();
      } else {
        line.setLength(0);
      }
    }
    throw new EOFException();
  }

  private void listen() {
    try (BufferedReader lines = process.errorReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        keep(line.strip());
      }
    } catch (IOException _) {
      // The run was closed.
    }
  }

  private synchronized void keep(String line) {
    if (!line.isEmpty()) {
      complaints.add(line);
    }
    if (complaints.size() > KEPT_COMPLAINTS) {
      complaints.remove();
    }
  }

  /** The last lines of its standard error. A master connection can keep that open for good. */
  List<String> complaints() throws InterruptedException {
    listener.join(Duration.ofSeconds(1));
    synchronized (this) {
      return List.copyOf(complaints);
    }
  }

  void awaitEnd() throws InterruptedException {
    process.waitFor();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
