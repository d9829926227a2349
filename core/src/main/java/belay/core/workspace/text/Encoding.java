package belay.core.workspace.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;

/** A file's encoding as its byte order mark states it. Nothing is guessed. */
public enum Encoding {
  MARKED_UTF_8(UTF_8, "\uFEFF"),
  MARKED_UTF_16LE(UTF_16LE, "\uFEFF"),
  MARKED_UTF_16BE(UTF_16BE, "\uFEFF"),
  UNMARKED(UTF_8, "");

  private final Charset charset;
  private final String mark;

  Encoding(Charset charset, String mark) {
    this.charset = charset;
    this.mark = mark;
  }

  /** Of the file that begins with this range. */
  public static Encoding of(byte[] bytes, int from, int to) {
    for (Encoding encoding : values()) {
      byte[] mark = encoding.mark.getBytes(encoding.charset);
      if (Arrays.equals(bytes, from, Math.min(to, from + mark.length), mark, 0, mark.length)) {
        return encoding;
      }
    }
    return UNMARKED;
  }

  Charset charset() {
    return charset;
  }

  int markLength() {
    return mark.getBytes(charset).length;
  }

  /** A whole file's text, without the mark. */
  public String decode(byte[] bytes) {
    return charset.equals(UTF_8)
        ? RawBytes.decode(bytes, markLength(), bytes.length)
        : new String(bytes, markLength(), bytes.length - markLength(), charset);
  }

  /** The bytes for a text that takes the place of these, which are a whole file's. */
  public byte[] encode(String text, byte[] replaced) throws IOException {
    if (hasHalfAPair(text)) {
      throw new IOException("the text has half of a surrogate pair");
    }
    return charset.equals(UTF_8) && RawBytes.occurIn(replaced)
        ? RawBytes.encode(mark + text, mark + decode(replaced))
        : (mark + text).getBytes(charset);
  }

  private static boolean hasHalfAPair(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isSurrogate(text.charAt(at))
          && Character.isBmpCodePoint(text.codePointAt(at++))) {
        return true;
      }
    }
    return false;
  }
}
