package belay.core.tool;

import belay.core.picture.Fitted;
import belay.core.workspace.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Reads an image for a model, shrunk if providers would not take it. */
public final class PictureFile {
  private PictureFile() {}

  /** Empty unless the file begins as an image does, whatever its name. */
  static Optional<Result> read(Path file) throws IOException {
    try (InputStream in = TextFile.open(file)) {
      return Fitted.read(in).map(PictureFile::result);
    }
  }

  /** Empty unless the bytes begin as an image does. */
  public static Optional<Result> of(byte[] bytes) {
    try {
      return Fitted.read(new ByteArrayInputStream(bytes)).map(PictureFile::result);
    } catch (IOException failure) {
      String cause = String.valueOf(failure.getMessage());
      return Optional.of(new Result("Error: " + cause, true, cause, null));
    }
  }

  private static Result result(Fitted image) {
    String kind = image.picture().mediaType().replace("image/", "").toUpperCase(Locale.ROOT);
    String change = image.size().equals(image.original()) ? "" : ", shown at " + image.size();
    String text = "[" + kind + " image, " + image.original() + change + "]";
    return new Result(text, false, image.original().toString(), null, image.picture());
  }
}
