package belay.app.ui.composer;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Mentions;
import belay.core.picture.Fitted;
import belay.core.picture.Size;
import belay.core.protocol.Attachment;
import belay.core.protocol.Words;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/**
 * Takes in what is pasted, dropped or chosen.
 *
 * @param type puts text at the caret
 * @param word the same, set apart by spaces
 */
record Intake(Chat chat, Consumer<String> type, Consumer<String> word) {
  private static final int LONG_PASTE = 5000;
  private static final int MANY_LINES = 50;
  private static final int LONGEST_PASTE = 3_000_000;
  private static final int LARGEST_TEXT_FILE = 1_000_000;
  private static final String ADDRESS_OR_NOTHING = "((https?|data|blob):\\S++)?\\s*";

  static boolean takes(Clipboard content) {
    return content.hasFiles() || content.hasString() || content.hasImage();
  }

  /**
   * Text goes before an image, which office programs add to the cells that they copy, unless it is
   * only the address that a browser adds to an image.
   */
  void take(Clipboard content) {
    // On X11, to ask a drag for what it does not offer can give what an earlier one held.
    List<File> files =
        content.hasFiles() ? Objects.requireNonNullElse(content.getFiles(), List.of()) : List.of();
    String text =
        files.isEmpty() && content.hasString() ? Objects.toString(content.getString(), "") : "";
    Image image =
        files.isEmpty() && text.matches(ADDRESS_OR_NOTHING) && content.hasImage()
            ? content.getImage()
            : null;
    if (!files.isEmpty()) {
      files.forEach(this::take);
    } else if (image != null) {
      chat.outbox().tray().add("the image", () -> pasted(image));
    } else if (!text.isEmpty()) {
      take(text);
    }
  }

  void choose(Window owner) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Attach images or files");
    Optional.ofNullable(chooser.showOpenMultipleDialog(owner))
        .ifPresent(files -> files.forEach(this::take));
  }

  private void take(String text) {
    if (text.length() <= LONG_PASTE && text.lines().count() <= MANY_LINES) {
      type.accept(text);
    } else {
      chat.outbox().tray().add("the text", () -> pasted(text));
    }
  }

  private void take(File file) {
    Path path = file.toPath();
    boolean image = file.getName().matches("(?i).*\\.(png|jpe?g|gif|webp)");
    if (!image
        && !chat.client().isRemote()
        && !chat.ground().workspace().isEmpty()
        && path.startsWith(chat.ground().workspace())) {
      String name = Path.of(chat.ground().workspace()).relativize(path).toString();
      word.accept(Mentions.of(name.isEmpty() ? "./" : name.replace(File.separatorChar, '/')));
    } else {
      chat.outbox().tray().add(file.getName(), () -> read(file));
    }
  }

  private static Attachment pasted(String text) throws IOException {
    if (text.length() > LONGEST_PASTE) {
      throw new IOException(
          "it is longer than 3 million characters; save it in the project, and mention it with @");
    }
    return new Attachment.Text("Pasted text", text);
  }

  private static Attachment pasted(Image image) throws IOException {
    if (image.getPixelReader() == null) {
      throw new IOException("it cannot be read");
    }
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] argb = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
    return new Attachment.Image("Pasted image", Fitted.of(new Size(width, height), argb).picture());
  }

  private static Attachment read(File file) throws IOException {
    if (!Files.isRegularFile(file.toPath())) {
      throw new IOException(
          file.isDirectory() ? "it is a folder outside the project" : "it is not a file");
    }
    try (var in = new BufferedInputStream(new FileInputStream(file))) {
      in.mark(LARGEST_TEXT_FILE);
      Optional<Fitted> image = Fitted.read(in);
      if (image.isPresent()) {
        return new Attachment.Image(file.getName(), image.get().picture());
      }
      in.reset();
      String text = new String(in.readNBytes(LARGEST_TEXT_FILE), UTF_8);
      if (text.contains("\0")) {
        throw new IOException("it is neither UTF-8 text nor a PNG, JPEG, GIF or WebP image");
      }
      if (in.read() >= 0) {
        throw new IOException(
            "it is larger than %s; move it into the project, and mention it with @"
                .formatted(Words.size(LARGEST_TEXT_FILE)));
      }
      return new Attachment.Text(file.getName(), text.replaceFirst("^\uFEFF", ""));
    }
  }
}
