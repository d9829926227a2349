package belay.app.ui.look;

import static belay.app.foreign.Library.FIXED;

import belay.app.foreign.Library;
import belay.core.protocol.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Emoji in one colour for text that cannot hold an {@link Emoji}, on Linux. JavaFX falls back on
 * what fontconfig offers, and draws a colour font as blanks, so this process is not offered those.
 */
public final class EmojiFont {
  private static final Library FONTCONFIG = new Library("libfontconfig.so.1", "the emoji font");
  private static final String NO_COLOUR =
      """
      <fontconfig><selectfont><rejectfont>
        <pattern><patelt name="color"><bool>true</bool></patelt></pattern>
      </rejectfont></selectfont></fontconfig>
      """;

  private EmojiFont() {}

  /** From any thread, before JavaFX loads a font. */
  public static void install() {
    try (Arena arena = Arena.ofConfined();
        InputStream font = EmojiFont.class.getResourceAsStream("emoji.ttf")) {
      Path file = Files.createTempFile("belay-emoji", ".ttf");
      file.toFile().deleteOnExit();
      try (var out = Files.newOutputStream(file)) {
        font.transferTo(out);
      }
      MemorySegment config = FONTCONFIG.pointer("FcInitLoadConfig", FIXED);
      if (config.address() != 0) {
        FONTCONFIG.run("FcConfigParseAndLoadFromMemory", config, arena.allocateFrom(NO_COLOUR), 0);
        FONTCONFIG.run("FcConfigAppFontAddFile", config, arena.allocateFrom(file.toString()));
        FONTCONFIG.run("FcConfigSetCurrent", config);
      }
    } catch (IOException | Refusal _) {
      // The window does without it.
    }
  }
}
