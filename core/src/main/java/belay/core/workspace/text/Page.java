package belay.core.workspace.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import belay.core.model.Cancellation;
import belay.core.text.Utf8;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;

/**
 * Some lines of a file of any size, numbered, within a budget of bytes.
 *
 * @param reached where the next page would begin
 * @param more whether the file goes on there
 */
public record Page(String text, Place reached, boolean more) {
  /** Lines count from 1, and the bytes of a line, as UTF-8, from 0. */
  public record Place(long line, long offset) {}

  /** Only a page's first line is ever cut short. */
  public static Page read(Blocks file, Place from, int lines, int budget, Cancellation cancellation)
      throws IOException {
    var pager = new Pager(from, lines, budget);
    while (file.next()) {
      if (cancellation.isCancelled()) {
        throw new InterruptedIOException("the user interrupted");
      }
      Optional<Page> page = pager.take(file.bytes(), file.end());
      if (page.isPresent()) {
        return page.get();
      }
    }
    return pager.page(0, false);
  }

  private static final class Pager {
    private final Place from;
    private final int lines;
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private int room;
    private long number = 1;
    private long skipped;

    Pager(Place from, int lines, int budget) {
      this.from = from;
      this.lines = lines;
      this.room = budget;
    }

    /** Returns the page once it is full. */
    Optional<Page> take(byte[] block, int end) {
      int ended = Bytes.countLines(block, Blocks.START, end);
      if (number + ended < from.line()) {
        number += ended;
        return Optional.empty();
      }
      for (int at = Blocks.START; at < end; at++) {
        if (number - from.line() == lines) {
          return Optional.of(page(0, true));
        }
        if (Bytes.endsLine(block, at, end)) {
          if (number >= from.line() && !add(line.toByteArray(), line.size())) {
            return Optional.of(full());
          }
          line.reset();
          number++;
        } else if (number == from.line() && skipped < from.offset()) {
          skipped++;
        } else if (number >= from.line() && block[at] != '\r') {
          line.write(block[at]);
          if (line.size() > room) {
            return Optional.of(full());
          }
        }
      }
      return Optional.empty();
    }

    /** Returns whether there was room for so many of the line's bytes. */
    private boolean add(byte[] bytes, int length) {
      String row = number + "\t" + RawBytes.decode(bytes, 0, length) + "\n";
      int size = Utf8.length(row);
      if (size > room && !(length == 0 && text.isEmpty())) {
        return false;
      }
      room -= size;
      text.append(row);
      return true;
    }

    private Page full() {
      if (!text.isEmpty()) {
        return page(0, true);
      }
      byte[] bytes = line.toByteArray();
      int length = bytes.length;
      String oneForEachByte = new String(bytes, ISO_8859_1);
      do {
        int most = Bytes.characterStart(bytes, length * 9 / 10);
        int cut = Cuts.before(oneForEachByte, most);
        length = cut > 0 ? cut : most;
      } while (!add(bytes, length));
      return page(skipped + length, true);
    }

    Page page(long offset, boolean more) {
      return new Page(text.toString(), new Place(number, offset), more);
    }
  }
}
