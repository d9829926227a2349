package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.protocol.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/** Finds the prompt among the arguments that were no options. */
final class Task {
  private static final int MAX_BYTES = 4_000_000;

  private Task() {}

  /** Strays are the arguments that begin with a dash, but are no option. */
  static String of(List<String> plain, List<String> strays, InputStream input) throws IOException {
    for (String word : strays) {
      if (word.matches("--?\\p{Alpha}\\S*")) {
        throw new WrongUsage("Unknown option: '" + word.replaceFirst("=.*", "") + "'");
      }
    }
    List<String> words = Stream.concat(plain.stream(), strays.stream()).toList();
    if (words.size() != 1) {
      throw new WrongUsage("Give one PROMPT, in quotes if it has several words.");
    }
    String task = words.getFirst().equals("-") ? read(input) : words.getFirst();
    if (task.isBlank()) {
      throw new WrongUsage("The prompt is empty.");
    }
    return task;
  }

  private static String read(InputStream input) throws IOException {
    byte[] bytes = input.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new WrongUsage(
          "The prompt is larger than "
              + Words.size(MAX_BYTES)
              + ". Name the file instead, for the agent to read.");
    }
    // Windows PowerShell saves UTF-16, whose mark begins with a byte that UTF-8 never has.
    boolean wide = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
    return new String(bytes, wide ? UTF_16 : UTF_8)
        .replaceFirst("^\uFEFF", "")
        .replace("\r\n", "\n")
        .replaceFirst("^\\s*\n", "")
        .stripTrailing();
  }
}
