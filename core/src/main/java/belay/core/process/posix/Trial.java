package belay.core.process.posix;

import belay.core.process.Helper;
import belay.core.process.Program;
import belay.core.protocol.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out once whether a sandbox starts, by running a command in it that does nothing. */
public final class Trial {
  private final String name;
  private final Supplier<List<String>> wrapper;
  private @Nullable String complaint;

  public Trial(String name, Supplier<List<String>> wrapper) {
    this.name = name;
    this.wrapper = wrapper;
  }

  public synchronized Optional<String> trouble() {
    if (complaint == null) {
      complaint = run();
    }
    return Optional.of(complaint)
        .filter(text -> !text.isEmpty())
        .map(text -> name + " does not work here: " + text);
  }

  private String run() {
    List<String> words =
        Stream.concat(wrapper.get().stream(), Stream.of("/bin/sh", "-c", ":")).toList();
    try {
      Helper.Exit exit = Helper.run(new Program(words, Path.of("/"), Map.of()), "");
      return exit.status() == 0
          ? ""
          : Words.headline(exit.errors() + exit.text(), 200) + " (exit " + exit.status() + ").";
    } catch (IOException failure) {
      return failure.getMessage() + ".";
    }
  }
}
