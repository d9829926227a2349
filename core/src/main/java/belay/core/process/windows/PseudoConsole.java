package belay.core.process.windows;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.List;

/** The terminal of a tty job. */
final class PseudoConsole implements AutoCloseable {
  private static final Win32 CREATE = Win32.kernel("CreatePseudoConsole");
  private static final Win32 RESIZE = Win32.kernel("ResizePseudoConsole");
  private static final Win32 CLOSE = Win32.kernel("ClosePseudoConsole");

  private static final int ROWS = 40;
  private static final int COLUMNS = 120;
  private static final Duration TYPING_PATIENCE = Duration.ofSeconds(1);

  final long value;
  private final Pipe keyboard;
  private boolean closed;

  PseudoConsole(Handle screen) throws IOException {
    keyboard = new Pipe(Pipe.Direction.OUT);
    try (var arena = Arena.ofConfined();
        Handle keys = keyboard.openFarEnd()) {
      MemorySegment console = arena.allocate(JAVA_LONG);
      int result =
          CREATE.call(coord(COLUMNS, ROWS), keys.value, screen.value, 0, console.address());
      if (result != 0) {
        throw CREATE.failure(result);
      }
      value = console.get(JAVA_LONG, 0);
    } catch (IOException failure) {
      keyboard.close();
      throw failure;
    }
  }

  private static int coord(int columns, int rows) {
    return (rows << 16) | columns;
  }

  synchronized void resize(int columns, int rows) throws IOException {
    int result = closed ? 0 : RESIZE.call(value, coord(columns, rows));
    if (result != 0) {
      throw RESIZE.failure(result);
    }
  }

  synchronized void type(String text) throws IOException {
    if (closed) {
      throw new IOException("it has no terminal");
    }
    try (var arena = Arena.ofConfined()) {
      MemorySegment keys = arena.allocateFrom(JAVA_BYTE, text.getBytes(UTF_8));
      if (keyboard.transfer(keys, List.of(), TYPING_PATIENCE) < keys.byteSize()) {
        throw new IOException("it is not reading; some of the text did not go in");
      }
    }
  }

  /** Makes it write what it has not yet drawn, and then close its output. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      // Before Windows 11 24H2 this blocks until that output is read, or its pipe closed.
      Thread.ofPlatform()
          .daemon()
          .name("belay-console")
          .start(
              () -> {
                CLOSE.call(value);
                keyboard.close();
              });
    }
  }
}
