package belay.core.conversation;

import belay.core.protocol.Words;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A log on disk, which this Belay either writes or reads on in as another does. */
final class LogFile {
  /** A log is read into memory whole. */
  private static final int MOST_BYTES = 1_000_000_000;

  private final Path path;
  private @Nullable LogWriter writer;
  private long known;
  private int damaged;
  private String fault = "";

  LogFile(Path path) {
    this.path = path;
  }

  boolean isClaimed() {
    return writer != null;
  }

  /** Becomes the only writer, and returns what others have written since the last look. */
  List<Entry> claim() throws IOException {
    var claimed = new LogWriter(path);
    try {
      List<Entry> news = read(true);
      writer = claimed;
      return news;
    } catch (IOException failure) {
      claimed.close();
      throw failure;
    }
  }

  /** What others have written since the last look, less a line that they may be in the midst of. */
  List<Entry> readOn() throws IOException {
    return writer != null ? List.of() : read(false);
  }

  private List<Entry> read(boolean toTheEnd) throws IOException {

    long unread = path.toFile().length() - known;
    if (unread <= 0) {
      return List.of();
    }
    if (unread > MOST_BYTES) {
      throw new IOException("its log is larger than " + Words.size(MOST_BYTES));
    }
    byte[] bytes;
    try (InputStream file = new FileInputStream(path.toFile())) {
      file.skipNBytes(known);
      bytes = file.readAllBytes();
    }
    int end = bytes.length;
    while (!toTheEnd && end > 0 && bytes[end - 1] != '\n') {
      end--;
    }
    List<Entry> entries;
    try (var reader = new LogReader(new ByteArrayInputStream(bytes, 0, end))) {
      entries = reader.rest();
      damaged += reader.damaged();
    }
    known += end;
    return entries;
  }

  void append(String line) {
    if (writer == null) {
      fault = "it is closed";
    } else {
      writer.add(line);
      save();
    }
  }

  /** Tries to write what the disk has yet to take. */
  void save() {
    try {
      if (writer != null && writer.hasUnsaved()) {
        writer.flush();
        fault = "";
      }
    } catch (IOException failure) {
      fault = String.valueOf(failure.getMessage());
    }
  }

  boolean hasUnsaved() {
    return writer != null && writer.hasUnsaved();
  }

  void release() throws IOException {
    try (LogWriter leaving = writer) {
      writer = null;
      known = leaving == null ? known : leaving.saved();
    }
  }

  /** For the person; empty if all is well. */
  String trouble() {
    if (!fault.isEmpty()) {
      return "This conversation is not saved: %s. Nothing is lost while Belay stays open, and saving resumes by itself once there is room."
          .formatted(fault);
    }
    return damaged == 0
        ? ""
        : "This conversation's log has %s. Everything intact is shown, and you can go on."
            .formatted(Words.count(damaged, "damaged line"));
  }
}
