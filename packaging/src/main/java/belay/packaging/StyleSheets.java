package belay.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.css.Stylesheet;

/** JavaFX prefers a style sheet's binary form, beside it as .bss, which it need not parse. */
final class StyleSheets {
  private StyleSheets() {}

  /** None for a sheet with a duration, which JavaFX writes but cannot read back. */
  static Optional<byte[]> compile(byte[] css) throws IOException {
    Path folder = Files.createTempDirectory("belay-css");
    try {
      Path binary = folder.resolve("sheet.bss");
      Stylesheet.convertToBinary(
          Files.write(folder.resolve("sheet.css"), css).toFile(), binary.toFile());
      return Optional.of(Files.readAllBytes(binary))
          .filter(bytes -> !new String(bytes, ISO_8859_1).contains("DurationConverter"));
    } finally {
      Tools.delete(folder);
    }
  }
}
