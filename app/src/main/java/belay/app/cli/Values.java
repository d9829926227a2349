package belay.app.cli;

import belay.core.protocol.Refusal;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Values {
  private Values() {}

  /** Makes a converter of a reader whose faults are refusals. */
  static <T> ITypeConverter<T> converter(Function<String, T> reader) {
    return text -> {
      try {
        return reader.apply(text);
      } catch (Refusal refusal) {
        throw new TypeConversionException(refusal.getMessage());
      }
    };
  }

  static Path folder(String text) {
    try {
      if (!Files.isDirectory(Path.of(text))) {
        throw new TypeConversionException("there is no folder '" + text + "'");
      }
      return Path.of(text).toRealPath();
    } catch (InvalidPathException _) {
      throw new TypeConversionException("'" + text + "' cannot be the name of a folder");
    } catch (IOException e) {
      throw new TypeConversionException("cannot open '" + text + "': " + FileFaults.cause(e));
    }
  }
}
