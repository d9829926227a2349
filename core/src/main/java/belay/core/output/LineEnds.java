package belay.core.output;

import belay.core.workspace.text.Bytes;
import java.nio.ByteBuffer;

/** Counts line feeds eight bytes at a time, since a flood spends most of Belay's share here. */
final class LineEnds {
  private static final long FEEDS = Bytes.repeated('\n');

  private LineEnds() {}

  static int count(ByteBuffer bytes) {
    int count = 0;
    int i = bytes.position();
    for (int limit = bytes.limit() - Long.BYTES; i <= limit; i += Long.BYTES) {
      count += Long.bitCount(Bytes.zeros(bytes.getLong(i) ^ FEEDS));
    }
    for (; i < bytes.limit(); i++) {
      count += bytes.get(i) == '\n' ? 1 : 0;
    }
    return count;
  }
}
