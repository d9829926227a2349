package belay.core.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntPredicate;

/** Reads the segments before a JPEG's pixels. */
final class Jpeg {
  static final int UPRIGHT = 1;

  private static final int APP1 = 0xe1;
  private static final int EXIF = 0x45786966;
  private static final int ORIENTATION = 0x112;
  private static final int ENTRY = 12;

  private Jpeg() {}

  static Size size(ByteBuffer bytes) {
    int frame = find(bytes, at -> isFrame(marker(bytes, at)));
    return new Size(bytes.getChar(frame + 7), bytes.getChar(frame + 5));
  }

  /** How the camera was held, as Exif numbers it from 1 to 8. */
  static int orientation(ByteBuffer bytes) {
    IntPredicate exif = at -> marker(bytes, at) == APP1 && bytes.getInt(at + 4) == EXIF;
    try {
      int segment = find(bytes, exif.or(at -> isFrame(marker(bytes, at))));
      return exif.test(segment)
          ? orientationIn(bytes.slice(segment + 10, bytes.getChar(segment + 2) - 8))
          : UPRIGHT;
    } catch (IndexOutOfBoundsException _) {
      return UPRIGHT; // Viewers pass over broken Exif too.
    }
  }

  private static int orientationIn(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int i = 0; i < tiff.getChar(directory); i++) {
      int entry = directory + 2 + i * ENTRY;
      if (tiff.getChar(entry) == ORIENTATION) {
        int value = tiff.getChar(entry + 8);
        return value >= UPRIGHT && value <= 8 ? value : UPRIGHT;
      }
    }
    return UPRIGHT;
  }

  private static int find(ByteBuffer bytes, IntPredicate wanted) {
    int at = 2;
    while (!wanted.test(at)) {
      at += marker(bytes, at) == 0xff ? 1 : 2 + bytes.getChar(at + 2);
    }
    return at;
  }

  private static int marker(ByteBuffer bytes, int segment) {
    return Byte.toUnsignedInt(bytes.get(segment + 1));
  }

  private static boolean isFrame(int marker) {
    return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
  }
}
