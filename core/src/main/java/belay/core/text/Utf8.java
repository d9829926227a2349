package belay.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Cuts text and bytes without cutting through a character. */
public final class Utf8 {
  private Utf8() {}

  /** Half a character, which UTF-8 cannot hold, becomes a question mark. */
  public static String wellFormed(String text) {
    return new String(text.getBytes(UTF_8), UTF_8);
  }

  public static int length(String text) {
    return text.getBytes(UTF_8).length;
  }

  /** The start of the text that fits in so many bytes. */
  public static String first(String text, int budget) {
    byte[] bytes = text.getBytes(UTF_8);
    return bytes.length <= budget ? text : whole(Arrays.copyOf(bytes, budget));
  }

  /** The end of the text that fits in so many bytes. */
  public static String last(String text, int budget) {
    byte[] bytes = text.getBytes(UTF_8);
    return bytes.length <= budget
        ? text
        : whole(Arrays.copyOfRange(bytes, bytes.length - budget, bytes.length));
  }

  /** Decodes a stretch of bytes, less the parts of characters at its two ends. */
  public static String whole(byte[] bytes) {
    int start = 0;
    while (start < Math.min(3, bytes.length) && continues(bytes[start])) {
      start++;
    }
    return new String(bytes, start, Math.max(0, bytes.length - unfinished(bytes) - start), UTF_8);
  }

  /** How many of the last bytes are a character whose rest is still to come. */
  public static int unfinished(byte[] bytes) {
    for (int back = 1; back <= Math.min(3, bytes.length); back++) {
      byte lead = bytes[bytes.length - back];
      if (!continues(lead)) {
        int needed = Integer.numberOfLeadingZeros(~lead & 0xff) - 24;
        return needed > back && needed <= 4 ? back : 0;
      }
    }
    return 0;
  }

  private static boolean continues(byte part) {
    return (part & 0xc0) == 0x80;
  }
}
