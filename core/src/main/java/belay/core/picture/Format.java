package belay.core.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of image that all providers take, and what their headers say. */
enum Format {
  PNG("\\x89PNG\r\n.*"),
  JPEG("\\xff\\xd8\\xff.*"),
  GIF("GIF8[79]a.*[^ -~\\s].*"),
  WEBP("RIFF....WEBPVP8.");

  static final int SIGNATURE = 16;

  private final Pattern signature;

  Format(String signature) {
    this.signature = Pattern.compile(signature, Pattern.DOTALL);
  }

  static Optional<Format> of(byte[] head) {
    String start = new String(head, StandardCharsets.ISO_8859_1);
    return Stream.of(values()).filter(it -> it.signature.matcher(start).matches()).findFirst();
  }

  String mediaType() {
    return "image/" + name().toLowerCase(Locale.ROOT);
  }

  /** Without any pixels if the header is cut short. */
  Size size(ByteBuffer bytes) {
    ByteBuffer little = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    try {
      return switch (this) {
        case PNG -> new Size(bytes.getInt(16), bytes.getInt(20));
        case GIF -> new Size(little.getChar(6), little.getChar(8));
        case JPEG -> Jpeg.size(bytes);
        case WEBP -> webp(little);
      };
    } catch (IndexOutOfBoundsException _) {
      return new Size(0, 0);
    }
  }

  /** The name of the first chunk ends in X if it is extended, and in L if it is lossless. */
  private static Size webp(ByteBuffer bytes) {
    return switch (bytes.get(15)) {
      case 'X' -> new Size((bytes.getInt(24) & 0xffffff) + 1, (bytes.getInt(26) >>> 8) + 1);
      case 'L' ->
          new Size((bytes.getInt(21) & 0x3fff) + 1, ((bytes.getInt(21) >> 14) & 0x3fff) + 1);
      default -> new Size(bytes.getChar(26) & 0x3fff, bytes.getChar(28) & 0x3fff);
    };
  }
}
