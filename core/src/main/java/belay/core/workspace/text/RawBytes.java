package belay.core.workspace.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells a byte that is not UTF-8 as ⟦E9⟧. A model can copy and write that, so a file in a legacy
 * encoding is edited exactly without anyone knowing which one it is.
 */
public final class RawBytes {
  private static final Pattern SPELLED = Pattern.compile("⟦([89A-F][0-9A-F])⟧");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private RawBytes() {}

  public static String decode(byte[] bytes, int from, int to) {
    String plain = new String(bytes, from, to - from, UTF_8);
    if (plain.indexOf('\uFFFD') < 0) {
      return plain;
    }
    var text = new StringBuilder();
    CharsetDecoder decoder = UTF_8.newDecoder();
    var in = ByteBuffer.wrap(bytes, from, to - from);
    var out = CharBuffer.allocate(to - from);
    while (in.hasRemaining()) {
      boolean stuck = decoder.decode(in, out.clear(), true).isError();
      text.append(out.flip());
      if (stuck) {
        text.append('⟦').append(HEX.toHexDigits(in.get())).append('⟧');
      }
    }
    return text.toString();
  }

  static boolean occurIn(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    var in = ByteBuffer.wrap(bytes);
    var out = CharBuffer.allocate(8192);
    while (in.hasRemaining()) {
      if (decoder.decode(in, out.clear(), true).isError()) {
        return true;
      }
    }
    return false;
  }

  /** Beyond ASCII it takes only characters that the old text had, as UTF-8 may be wrong here. */
  static byte[] encode(String text, String old) throws IOException {
    var known = new BitSet();
    known.set(0, 128);
    SPELLED.matcher(old).replaceAll("").codePoints().forEach(known::set);
    var bytes = new ByteArrayOutputStream();
    Matcher spelled = SPELLED.matcher(text);
    for (int at = 0; ; at = spelled.end()) {
      boolean found = spelled.find();
      String plain = text.substring(at, found ? spelled.start() : text.length());
      int foreign = plain.codePoints().filter(c -> !known.get(c)).findFirst().orElse(-1);
      if (foreign >= 0) {
        throw new IOException(
            "it is not UTF-8, so the bytes for %c are unknown. Give them in the file's encoding, in the form ⟦E9⟧"
                .formatted(foreign));
      }
      bytes.writeBytes(plain.getBytes(UTF_8));
      if (!found) {
        return bytes.toByteArray();
      }
      bytes.write(HexFormat.fromHexDigits(spelled.group(1)));
    }
  }
}
