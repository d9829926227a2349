package belay.core.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.output.TerminalText;
import belay.core.process.Output;
import belay.core.secret.Secrets;
import java.nio.ByteBuffer;

/** The end of what a server has said beside the protocol. It is kept in memory only. */
final class ServerLog implements Output {
  private static final int KEPT = 16_000;

  private final Secrets secrets;
  private final Runnable changed;
  private final byte[] bytes = new byte[KEPT];
  private int size;

  ServerLog(Secrets secrets, Runnable changed) {
    this.secrets = secrets;
    this.changed = changed;
  }

  @Override
  public void write(ByteBuffer more) {
    synchronized (this) {
      int added = Math.min(more.remaining(), KEPT);
      int stays = Math.min(size, KEPT - added);
      System.arraycopy(bytes, size - stays, bytes, 0, stays);
      more.get(more.limit() - added, bytes, stays, added);
      size = stays + added;
    }
    changed.run();
  }

  synchronized void clear() {
    size = 0;
  }

  /** A line that has lost its start goes whole, since the cut may have split a secret. */
  synchronized String text() {
    String text = new String(bytes, 0, size, UTF_8);
    return secrets
        .hide(TerminalText.plain(size < KEPT ? text : text.replaceFirst(".*", "…")))
        .strip();
  }
}
