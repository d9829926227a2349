package belay.core.tool;

import belay.core.model.Picture;
import belay.core.workspace.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an image for a model, if it is of a kind and size that providers take. */
public final class PictureFile {
  /** Anthropic's limits, which are the tightest: 5 MB once it is encoded. */
  private static final int MOST_BYTES = 3_750_000;

  private static final int LONGEST_SIDE = 8000;
  private static final int SIGNATURE = 16;

  private record Size(int width, int height) {}

  private enum Format {
    PNG("\\x89PNG\r\n.*"),
    JPEG("\\xff\\xd8\\xff.*"),
    GIF("GIF8[79]a.*[^ -~\\s].*"),
    WEBP("RIFF....WEBPVP8.");

    private final Pattern signature;

    Format(String signature) {
      this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }
  }

  private PictureFile() {}

  /** Empty unless the file begins as an image does, whatever its name. */
  static Optional<Result> read(Path file) throws IOException {
    try (InputStream in = TextFile.open(file)) {
      byte[] head = in.readNBytes(SIGNATURE);
      if (format(head).isEmpty()) {
        return Optional.empty();
      }
      byte[] rest = in.readNBytes(MOST_BYTES);
      return of(ByteBuffer.allocate(head.length + rest.length).put(head).put(rest).array());
    }
  }

  /** Empty unless the bytes begin as an image does. */
  public static Optional<Result> of(byte[] bytes) {
    return format(bytes).map(format -> result(format, bytes));
  }

  private static Optional<Format> format(byte[] bytes) {
    String start =
        new String(bytes, 0, Math.min(bytes.length, SIGNATURE), StandardCharsets.ISO_8859_1);
    return Stream.of(Format.values())
        .filter(it -> it.signature.matcher(start).matches())
        .findFirst();
  }

  private static Result result(Format format, byte[] bytes) {
    Size size;
    try {
      size = size(format, ByteBuffer.wrap(bytes));
    } catch (IndexOutOfBoundsException _) {
      size = new Size(0, 0);
    }
    String pixels = size.width + "×" + size.height;
    if (bytes.length > MOST_BYTES || Math.max(size.width, size.height) > LONGEST_SIDE) {
      return failure(
          "The image (%s) is more than a model takes: %s bytes, and %s pixels a side. Make a smaller copy, and read that."
              .formatted(pixels, MOST_BYTES, LONGEST_SIDE),
          "image too large");
    }
    if (Math.min(size.width, size.height) < 1) {
      return failure("The file begins as a " + format + " image, but is damaged.", "damaged image");
    }
    var picture =
        new Picture(
            "image/" + format.name().toLowerCase(Locale.ROOT),
            Base64.getEncoder().encodeToString(bytes));
    return new Result("[" + format + " image, " + pixels + "]", false, pixels, null, picture);
  }

  private static Result failure(String text, String summary) {
    return new Result("Error: " + text, true, summary, null);
  }

  private static Size size(Format format, ByteBuffer bytes) {
    ByteBuffer little = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    return switch (format) {
      case PNG -> new Size(bytes.getInt(16), bytes.getInt(20));
      case GIF -> new Size(little.getChar(6), little.getChar(8));
      case JPEG -> jpeg(bytes);
      case WEBP -> webp(little);
    };
  }

  /** Skips segments up to the start of the frame. */
  private static Size jpeg(ByteBuffer bytes) {
    int at = 2;
    while (true) {
      int marker = Byte.toUnsignedInt(bytes.get(at + 1));
      if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
        return new Size(bytes.getChar(at + 7), bytes.getChar(at + 5));
      }
      at += marker == 0xff ? 1 : 2 + bytes.getChar(at + 2);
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
