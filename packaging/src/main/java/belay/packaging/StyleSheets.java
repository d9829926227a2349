package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.css.Stylesheet;

/** JavaFX prefers a style sheet's binary form, beside it as .bss, which it need not parse. */
final class StyleSheets {
  private StyleSheets() {}

  static byte[] compile(byte[] css) throws IOException {
    Path folder = Files.createTempDirectory("belay-css");
    try {
      Path binary = folder.resolve("sheet.bss");
      Stylesheet.convertToBinary(
          Files.write(folder.resolve("sheet.css"), css).toFile(), binary.toFile());
      return Files.readAllBytes(binary);
    } finally {
      Tools.delete(folder);
    }
  }
}
