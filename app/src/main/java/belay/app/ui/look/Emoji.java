package belay.app.ui.look;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundImage;
import javafx.scene.layout.BackgroundPosition;
import javafx.scene.layout.BackgroundRepeat;
import javafx.scene.layout.BackgroundSize;
import javafx.scene.layout.Region;

/**
 * An emoji as a picture in the size of the text, since JavaFX cannot draw a colour font on Linux.
 */
public final class Emoji extends Region {
  /** Signs that are plain text by custom, such as © and ▶, stay text unless marked as emoji. */
  private static final Pattern SEQUENCE =
      Pattern.compile(
          "(?=[\\p{IsEmoji}&&[^\\x00-\\u25FC]]|\\p{IsEmoji_Presentation}|\\p{IsEmoji}[\\uFE0F\\u20E3])"
              + "(?!.\\uFE0E)\\X");

  /** Its own class, so that the pictures are read when the first is needed. */
  private static final class Pictures {
    static final Map<String, byte[]> FILES = read();
    static final Map<String, Background> DECODED = new ConcurrentHashMap<>();

    static Map<String, byte[]> read() {
      Map<String, byte[]> files = new HashMap<>();
      try (var zip =
          new ZipInputStream(
              new BufferedInputStream(Emoji.class.getResourceAsStream("emoji.zip")))) {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
          files.put(entry.getName(), zip.readAllBytes());
        }
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      return files;
    }
  }

  private final String text;

  private Emoji(String text, String file) {
    this.text = text;
    getStyleClass().add("emoji");
    setAccessibleText(text);
    setBackground(Pictures.DECODED.computeIfAbsent(file, Emoji::decode));
  }

  /**
   * A text as nodes: a picture for each emoji, and what the function makes of the words between.
   */
  public static List<Node> split(String text, Function<String, Node> words) {
    List<Node> nodes = new ArrayList<>();
    int from = 0;
    for (Matcher sequence = SEQUENCE.matcher(text); sequence.find(); ) {
      Optional<String> file = file(sequence.group());
      if (file.isPresent()) {
        if (sequence.start() > from) {
          nodes.add(words.apply(text.substring(from, sequence.start())));
        }
        nodes.add(new Emoji(sequence.group(), file.get()));
        from = sequence.end();
      }
    }
    if (from < text.length() || nodes.isEmpty()) {
      nodes.add(words.apply(text.substring(from)));
    }
    return nodes;
  }

  /** Has a label show the emoji in its text, now and later. It has one line, and no graphic. */
  public static Label in(Label label) {
    label
        .textProperty()
        .subscribe(
            text -> {
              boolean plain = !SEQUENCE.matcher(text).find();
              label.setContentDisplay(plain ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
              label.setGraphic(plain ? null : new EmojiLine(label, text));
            });
    return label;
  }

  public String text() {
    return text;
  }

  /** A sequence that is newer than the pictures shows as its first part. */
  private static Optional<String> file(String sequence) {
    List<String> points =
        sequence
            .codePoints()
            .filter(point -> point != 0xFE0F)
            .mapToObj(Integer::toHexString)
            .toList();
    return Stream.of(String.join("-", points), points.getFirst())
        .map(name -> name + ".png")
        .filter(Pictures.FILES::containsKey)
        .findFirst();
  }

  private static Background decode(String file) {
    return new Background(
        new BackgroundImage(
            new Image(new ByteArrayInputStream(Objects.requireNonNull(Pictures.FILES.get(file)))),
            BackgroundRepeat.NO_REPEAT,
            BackgroundRepeat.NO_REPEAT,
            BackgroundPosition.CENTER,
            new BackgroundSize(1, 1, true, true, true, false)));
  }

  /** It reaches below the line as a letter does, so a line with one is no taller than others. */
  @Override
  public double getBaselineOffset() {
    return 0.82 * prefHeight(-1);
  }
}
