package belay.app.remote.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Json;
import belay.core.protocol.Words;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.ObjectReader;

/**
 * Frames in both directions. A broken network often closes nothing, so each end sends an empty line
 * when it has nothing to say, and cuts the wire when it hears nothing for a few such beats.
 */
public final class Wire implements AutoCloseable {
  public static final Duration BEAT = Duration.ofSeconds(4);
  private static final int MISSED_BEATS = 4;

  /** In bytes. Jackson reads no longer text than this. */
  private static final int LONGEST_LINE = 100_000_000;

  private final BufferedReader lines;
  private final Closeable carrier;
  private final BlockingQueue<Frame> outbox = new LinkedBlockingQueue<>();
  private final AtomicInteger missed = new AtomicInteger();
  private final Thread sender;
  private final Thread watch;
  private ObjectReader frames = Json.MAPPER.readerFor(Frame.class);

  /** Closing the carrier must end a read that is under way. */
  public Wire(InputStream in, OutputStream out, Closeable carrier, Duration beat) {
    this.carrier = carrier;
    lines = new BufferedReader(new InputStreamReader(new Heard(in), UTF_8));
    sender = Thread.ofVirtual().unstarted(() -> sendAll(new BufferedOutputStream(out), beat));
    watch = Thread.ofVirtual().unstarted(() -> watch(beat));
    sender.start();
    watch.start();
  }

  public static Wire on(SocketChannel socket, Duration beat) {
    return new Wire(
        Channels.newInputStream(socket), Channels.newOutputStream(socket), socket, beat);
  }

  /** Never blocks. What is sent on a broken wire is dropped. */
  public void send(Frame frame) {
    outbox.add(frame);
  }

  /** Blocks for the next frame, and fails once the wire is broken. For one thread only. */
  public Frame receive() throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isEmpty()) {
        return parse(line);
      }
    }
    throw new EOFException("the connection was closed");
  }

  private Frame parse(String line) throws IOException {
    try {
      return Optional.<Frame>ofNullable(frames.readValue(line))
          .orElseThrow(() -> new IOException("a message was empty"));
    } catch (JacksonException unreadable) {
      // Jackson would quote the line, which may hold a key.
      throw new IOException("a message was cut off, or comes from another build of Belay");
    }
  }

  /** From now on, the times received are moved from the sender's clock to this one. */
  public void setClock(Instant sendersNow) {
    frames = Clocks.moving(Duration.between(sendersNow, Instant.now())).readerFor(Frame.class);
  }

  private void sendAll(OutputStream out, Duration beat) {
    try {
      while (true) {
        Frame frame = outbox.poll(beat.toMillis(), TimeUnit.MILLISECONDS);
        if (frame != null) {
          out.write(encode(frame));
        }
        out.write('\n');
        if (outbox.isEmpty()) {
          out.flush();
        }
      }
    } catch (IOException | InterruptedException _) {
      // The receiving thread learns of it.
    } finally {
      close();
    }
  }

  /** A reply that broke the wire would be asked for again, for ever. */
  private static byte[] encode(Frame frame) {
    byte[] line = Json.MAPPER.writeValueAsBytes(frame);
    return line.length > LONGEST_LINE && frame instanceof Frame.Replied(long id, _)
        ? encode(
            new Frame.Refused(
                id,
                "The answer is larger than the "
                    + Words.size(LONGEST_LINE)
                    + " that a remote connection carries."))
        : line;
  }

  private void watch(Duration beat) {
    try {
      while (missed.getAndIncrement() < MISSED_BEATS) {
        Thread.sleep(beat);
      }
      close();
    } catch (InterruptedException _) {
      // It is closed already.
    }
  }

  @Override
  public void close() {
    try {
      carrier.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      sender.interrupt();
      watch.interrupt();
    }
  }

  /** Any byte is a sign of life, since one frame can take long on a slow line. */
  private final class Heard extends FilterInputStream {
    private int inLine;

    Heard(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int read = super.read(bytes, offset, length);
      missed.set(0);
      for (int at = offset; at < offset + read; at++) {
        inLine = bytes[at] == '\n' ? 0 : inLine + 1;
        if (inLine > LONGEST_LINE) {
          throw new IOException("a message was larger than " + Words.size(LONGEST_LINE));
        }
      }
      return read;
    }
  }
}
