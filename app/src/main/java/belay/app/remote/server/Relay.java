package belay.app.remote.server;

import belay.app.instance.Seat;
import belay.core.protocol.Refusal;
import belay.core.storage.PrivateFiles;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;

/** What SSH runs: joins its streams to the server's socket, and starts the server if need be. */
public final class Relay {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration RETRY = Duration.ofMillis(20);

  private final Path seat;
  private final String program;

  public Relay(Path seat, String program) {
    this.seat = seat;
    this.program = program;
  }

  /** Each version has its own server, and so has each of the machines that share a home folder. */
  public static Path seat(Path data, String version) throws IOException {
    try (BufferedReader uname = new ProcessBuilder("uname", "-n").start().inputReader()) {
      return data.toAbsolutePath().resolve("serve").resolve(uname.readLine() + "-" + version);
    }
  }

  /** Blocks until either side closes. */
  public static void join(SocketChannel server, InputStream in, OutputStream out)
      throws InterruptedException {
    var ended = new CountDownLatch(1);
    copy(in, Channels.newOutputStream(server), ended);
    copy(Channels.newInputStream(server), out, ended);
    ended.await();
  }

  private static void copy(InputStream from, OutputStream to, CountDownLatch ended) {
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              try {
                from.transferTo(to);
              } catch (IOException _) {
                // A break ends the relay just as a close does.
              } finally {
                ended.countDown();
              }
            });
  }

  public SocketChannel reach() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    Path log = PrivateFiles.createFolder(seat).resolve("log");
    Process server = null;
    while (Instant.now().isBefore(deadline)) {
      try {
        return Seat.call(seat);
      } catch (IOException _) {
        // One that ended well had found the seat taken, perhaps by a server on its way out.
        if (server == null || (!server.isAlive() && server.exitValue() == 0)) {
          server = start(log);
        } else if (!server.isAlive()) {
          throw new Refusal("The server did not start. " + lastWords(log));
        }
        Thread.sleep(RETRY);
      }
    }
    throw new Refusal("The server does not answer at " + seat + ".");
  }

  private String lastWords(Path log) throws IOException {
    String words = Files.readString(log).strip();
    return words.isEmpty() && Files.getFileStore(log).getUsableSpace() == 0
        ? "The disk that holds " + seat + " is full."
        : words;
  }

  /** It shares no stream with SSH and has no terminal, so the end of the session passes it by. */
  private Process start(Path log) throws IOException {
    return new ProcessBuilder(program, "serve")
        .redirectInput(new File("/dev/null"))
        .redirectOutput(log.toFile())
        .redirectErrorStream(true)
        .start();
  }
}
