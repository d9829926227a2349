package belay.core.picture;

import belay.core.model.Picture;
import belay.core.protocol.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;

/** An image, upright and within what every provider takes. Making one blocks for up to seconds. */
public record Fitted(Picture picture, Size size, Size original) {
  /** Anthropic's limit, which is the tightest, once a request holds more than 20 images. */
  private static final int LONGEST_SIDE = 2000;

  /** Twenty of these, encoded, stay within Anthropic's 32 MB for a request. */
  private static final int MOST_BYTES = 1_000_000;

  private static final int LARGEST_FILE = 50_000_000;
  private static final int LONGEST_FILE = 100_000;

  /**
   * Empty unless the bytes begin as an image does.
   *
   * @throws IOException with the cause as a clause, if the image is damaged or cannot be shrunk
   */
  public static Optional<Fitted> read(InputStream in) throws IOException {
    byte[] head = in.readNBytes(Format.SIGNATURE);
    Optional<Format> format = Format.of(head);
    if (format.isEmpty()) {
      return Optional.empty();
    }
    byte[] rest = in.readNBytes(LARGEST_FILE);
    return Optional.of(
        fit(
            format.get(),
            ByteBuffer.allocate(head.length + rest.length).put(head).put(rest).array()));
  }

  /** From pixels, row by row. */
  public static Fitted of(Size size, int[] argb) throws IOException {
    return shrink(Pixels.of(size, argb).shrunk(LONGEST_SIDE), Format.PNG, size);
  }

  private static Fitted fit(Format format, byte[] bytes) throws IOException {
    Size size = format.size(ByteBuffer.wrap(bytes));
    if (Math.min(size.width(), size.height()) < 1) {
      throw new IOException("it is a damaged " + format + " image");
    }
    int orientation =
        format == Format.JPEG ? Jpeg.orientation(ByteBuffer.wrap(bytes)) : Jpeg.UPRIGHT;
    // JavaFX cannot draw WebP, so that is always converted.
    if (format != Format.WEBP
        && bytes.length <= MOST_BYTES
        && size.longest() <= LONGEST_SIDE
        && orientation == Jpeg.UPRIGHT) {
      return new Fitted(picture(format, bytes), size, size);
    }
    return shrink(
        decode(format, bytes, size).shrunk(LONGEST_SIDE).upright(orientation),
        format == Format.JPEG ? Format.JPEG : Format.PNG,
        size);
  }

  private static Pixels decode(Format format, byte[] bytes, Size size) throws IOException {
    // WebP's decoder holds every pixel, at about a dozen bytes each.
    int megapixels = format == Format.WEBP ? 50 : 250;
    if (bytes.length > LARGEST_FILE
        || size.longest() > LONGEST_FILE
        || (long) size.width() * size.height() > megapixels * 1_000_000L) {
      throw new IOException(
          "it is an image (%s) of more than %s, %s megapixels or %s pixels a side"
              .formatted(size, Words.size(LARGEST_FILE), megapixels, LONGEST_FILE));
    }
    try {
      return Pixels.decode(format, bytes, Math.ceilDiv(size.longest(), 3 * LONGEST_SIDE));
    } catch (IOException | RuntimeException failure) {
      throw new IOException("it is a damaged " + format + " image", failure);
    }
  }

  /** Gives up lossless coding before it gives up pixels. */
  private static Fitted shrink(Pixels pixels, Format format, Size original) throws IOException {
    byte[] bytes = pixels.encode(format);
    if (bytes.length <= MOST_BYTES) {
      return new Fitted(picture(format, bytes), pixels.size(), original);
    }
    return shrink(
        format == Format.JPEG ? pixels.shrunk(pixels.size().longest() * 3 / 4) : pixels,
        Format.JPEG,
        original);
  }

  private static Picture picture(Format format, byte[] bytes) {
    return new Picture(format.mediaType(), Base64.getEncoder().encodeToString(bytes));
  }
}
