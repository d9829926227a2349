package belay.core.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.model.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittedTest {
  @ParameterizedTest
  @CsvSource({"png, image/png", "jpeg, image/jpeg", "gif, image/gif"})
  void aSmallImageGoesAsItIs(String format, String type) throws IOException {
    byte[] bytes = image(format, 300, 20, (_, _) -> 0);
    Fitted fitted = read(bytes).orElseThrow();

    assertThat(fitted.size()).hasToString("300×20");
    assertThat(fitted.picture())
        .isEqualTo(new Picture(type, Base64.getEncoder().encodeToString(bytes)));
  }

  /** Lossy, lossless and half transparent, as libwebp writes the colour 336699. */
  @ParameterizedTest
  @CsvSource({
    "UklGRl4AAABXRUJQVlA4IFIAAAAQBQCdASosARQAPpFIoUylpCMiIOgAsBIJaQDW1oAAB3ZVfL3GnvJvp06dOnTp06b4AP7rNv/8kj1cw5P/oUbKJPw3RtXybCAAOxMaCAAAAAAA, 0x99",
    "UklGRiQAAABXRUJQVlA4TBcAAAAvK8EEAAdQs840s/8BICH8ny9F9D+1BwA=, 0x99",
    "UklGRoIAAABXRUJQVlA4WAoAAAAQAAAAKwEAEwAAQUxQSAoAAAABB1DAiAhERP8DVlA4IFIAAAAQBQCdASosARQAPpFIoUylpCMiIOgAsBIJaQDW1oAAB3ZVfL3GnvJvp06dOnTp06b4AP7rNv/8kj1cw5P/oUbKJPw3RtXybCAAOxMaCAAAAAAA, 0xcc"
  })
  void convertsEachKindOfWebp(String webp, int blue) throws IOException {
    byte[] bytes = Base64.getDecoder().decode(webp);
    Fitted fitted = read(bytes).orElseThrow();

    assertThat(fitted.size()).hasToString("300×20");
    assertThat(fitted.picture().mediaType()).isEqualTo("image/png");
    assertThat(shown(fitted).getRGB(150, 10) & 255).isBetween(blue - 4, blue + 4);
    assertThatThrownBy(() -> read(Arrays.copyOf(bytes, 31))).hasMessageContaining("damaged");
  }

  @Test
  void refusesAWebpThatWouldFillTheMemory() {
    byte[] header =
        HexFormat.of()
            .parseHex("52494646240000005745425056503858" + "0a00000000000000" + "3f1f003f1f00");
    assertThatThrownBy(() -> read(header)).hasMessageContainingAll("8000×8000", " 50 megapixels");
  }

  @Test
  void shrinksALongImageAndAHeavyOne() throws IOException {
    BufferedImage thin = shown(read(image("png", 100, 9000, (_, _) -> 0x336699)).orElseThrow());
    assertThat(List.of(thin.getWidth(), thin.getHeight())).containsExactly(22, 2000);
    assertThat(thin.getRGB(21, 1999)).isEqualTo(0xff336699);

    var noise = new Random(1);
    byte[] heavy = image("png", 1600, 1500, (_, _) -> noise.nextInt());
    assertThat(heavy.length).isGreaterThan(7_000_000);
    assertThat(read(heavy).orElseThrow().picture().base64().length()).isLessThan(1_333_340);
  }

  @Test
  void whatIsTransparentTurnsWhite() throws IOException {
    assertThat(shown(Fitted.of(new Size(1, 1), new int[1])).getRGB(0, 0)).isEqualTo(0xffffffff);
  }

  /** The corner where each orientation puts what is stored first. */
  @ParameterizedTest
  @CsvSource({
    "1,0,0", "2,63,0", "3,63,31", "4,0,31", "5,0,0", "6,31,0", "7,31,63", "8,0,63",
  })
  void aPhotoIsTurnedUpright(int orientation, int right, int down) throws IOException {
    byte[] jpeg = image("jpeg", 64, 32, (x, y) -> x < 16 && y < 16 ? 0xffffff : 0);
    byte[] exif =
        HexFormat.of()
            .parseHex(
                "ffd8ffe100224578696600004d4d002a0000000800010112000300000001000%d000000000000"
                    .formatted(orientation));
    var photo = ByteBuffer.allocate(exif.length + jpeg.length - 2).put(exif);
    BufferedImage shown = shown(read(photo.put(jpeg, 2, jpeg.length - 2).array()).orElseThrow());

    assertThat(shown.getWidth()).isEqualTo(orientation < 5 ? 64 : 32);
    assertThat(shown.getRGB(right, down) & 255).isGreaterThan(200);
  }

  @Test
  void namesWhatItCannotUse() throws IOException {
    byte[] png = image("png", 1, 3000, (_, _) -> 0);
    for (byte[] bytes :
        List.of(
            Arrays.copyOf(png, 18),
            Arrays.copyOf(png, 45),
            Arrays.copyOf(image("jpeg", 1, 1, (_, _) -> 0), 30))) {
      assertThatThrownBy(() -> read(bytes)).hasMessageContaining("damaged");
    }
    ByteBuffer.wrap(png).putInt(16, 90_000);
    assertThatThrownBy(() -> read(png)).hasMessageContaining("250 megapixels");
  }

  @Test
  void leavesTextAlone() throws IOException {
    assertThat(read("GIF89a is a format\n".getBytes(UTF_8))).isEmpty();
    assertThat(read(new byte[0])).isEmpty();
  }

  private static Optional<Fitted> read(byte[] bytes) throws IOException {
    return Fitted.read(new ByteArrayInputStream(bytes));
  }

  private static BufferedImage shown(Fitted fitted) throws IOException {
    return ImageIO.read(
        new ByteArrayInputStream(Base64.getDecoder().decode(fitted.picture().base64())));
  }

  private static byte[] image(String format, int width, int height, IntBinaryOperator colour)
      throws IOException {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, colour.applyAsInt(i % width, i / width));
    }
    var out = new ByteArrayOutputStream();
    ImageIO.write(image, format, out);
    return out.toByteArray();
  }
}
