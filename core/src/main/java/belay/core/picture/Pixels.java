package belay.core.picture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A decoded image. It never draws with a {@code Graphics}, which would connect to a display. */
final class Pixels {
  private static final float JPEG_QUALITY = 0.85f;

  private final BufferedImage image;

  private Pixels(BufferedImage image) {
    this.image = image;
  }

  static Pixels of(Size size, int[] argb) {
    var image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, size.width(), size.height(), argb, 0, size.width());
    return new Pixels(image);
  }

  /** Keeps only every so many rows and columns, which bounds the memory. */
  static Pixels decode(Format format, byte[] bytes, int every) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByMIMEType(format.mediaType()).next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      ImageReadParam sparse = reader.getDefaultReadParam();
      sparse.setSourceSubsampling(every, every, 0, 0);
      return new Pixels(reader.read(0, sparse));
    } finally {
      reader.dispose();
    }
  }

  Size size() {
    return new Size(image.getWidth(), image.getHeight());
  }

  /** Each pixel is the mean of those that it stands for, on white where they are transparent. */
  Pixels shrunk(int side) {
    Size from = size();
    Size to = from.within(side);
    var small = new BufferedImage(to.width(), to.height(), BufferedImage.TYPE_INT_RGB);
    int[] row = new int[from.width()];
    int[] sums = new int[from.width() * 3];
    for (int y = 0; y < to.height(); y++) {
      int top = share(y, from.height(), to.height());
      int bottom = share(y + 1, from.height(), to.height());
      Arrays.fill(sums, 0);
      for (int line = top; line < bottom; line++) {
        add(image.getRGB(0, line, row.length, 1, row, 0, row.length), sums);
      }
      for (int x = 0; x < to.width(); x++) {
        int left = share(x, from.width(), to.width());
        small.setRGB(x, y, mean(sums, left, share(x + 1, from.width(), to.width()), bottom - top));
      }
    }
    return new Pixels(small);
  }

  private static int share(int index, int from, int to) {
    return (int) ((long) index * from / to);
  }

  private static void add(int[] row, int[] sums) {
    for (int x = 0; x < row.length; x++) {
      int alpha = row[x] >>> 24;
      for (int channel = 0; channel < 3; channel++) {
        sums[3 * x + channel] += 255 - alpha + ((row[x] >> (8 * channel)) & 255) * alpha / 255;
      }
    }
  }

  private static int mean(int[] sums, int left, int right, int rows) {
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
      int sum = 0;
      for (int x = left; x < right; x++) {
        sum += sums[3 * x + channel];
      }
      rgb |= (sum / (rows * (right - left))) << (8 * channel);
    }
    return rgb;
  }

  /** Undoes an Exif orientation. From 5 on, rows and columns have changed places. */
  Pixels upright(int orientation) {
    int width = image.getWidth();
    int height = image.getHeight();
    boolean turned = orientation >= 5;
    boolean fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    boolean fromBottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    var set = new BufferedImage(turned ? height : width, turned ? width : height, image.getType());
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int rgb = image.getRGB(fromRight ? width - 1 - x : x, fromBottom ? height - 1 - y : y);
        set.setRGB(turned ? y : x, turned ? x : y, rgb);
      }
    }
    return new Pixels(set);
  }

  byte[] encode(Format format) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByMIMEType(format.mediaType()).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    if (format == Format.JPEG) {
      settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      settings.setCompressionQuality(JPEG_QUALITY);
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), settings);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
