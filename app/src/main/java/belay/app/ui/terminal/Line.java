package belay.app.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.ui.state.shell.Terminal;
import com.techsenger.jeditermfx.core.TtyConnector;
import com.techsenger.jeditermfx.core.util.TermSize;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Connects the widget to a shell in the engine. */
final class Line implements TtyConnector {
  private final Terminal terminal;
  private final Reader text = new InputStreamReader(new Bytes(), UTF_8);
  private volatile boolean connected = true;

  Line(Terminal terminal) {
    this.terminal = terminal;
  }

  private final class Bytes extends InputStream {
    private InputStream piece = InputStream.nullInputStream();

    @Override
    public int read() throws IOException {
      return next().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return next().read(bytes, offset, length);
    }

    private InputStream next() throws IOException {
      if (piece.available() == 0) {
        piece = new ByteArrayInputStream(terminal.read());
      }
      return piece;
    }
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    return text.read(buffer, offset, length);
  }

  @Override
  public void write(byte[] bytes) {
    terminal.type(new String(bytes, UTF_8));
  }

  /** The library makes a NUL of each key that has no text, such as a dead key. */
  @Override
  public void write(String keys) {
    if (!keys.equals("\0")) {
      terminal.type(keys);
    }
  }

  @Override
  public void resize(TermSize size) {
    terminal.resize(size.getColumns(), size.getRows());
  }

  @Override
  public boolean ready() throws IOException {
    return text.ready();
  }

  @Override
  public boolean isConnected() {
    return connected;
  }

  @Override
  public int waitFor() {
    throw new UnsupportedOperationException("The widget learns of the end by reading");
  }

  @Override
  public String getName() {
    return "Terminal";
  }

  @Override
  public void close() {
    connected = false;
  }
}
