package belay.core.shell;

import static java.util.stream.Collectors.joining;

import belay.core.files.FilePaths;
import belay.core.files.UserHome;
import belay.core.shell.Token.Word;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Works out the folders that words of a command name. */
public final class Folders {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final Pattern ENTERING = Pattern.compile("cd|(?i)set-location( -(literal)?path)?");

  /** No system enters a longer path. */
  private static final int LONGEST_PATH = 4096;

  private Folders() {}

  /** Gives a command's Windows paths one form: C:/dir, also for C:\dir and Git Bash's /c/dir. */
  static String withSlashes(String command) {
    return WINDOWS
        ? command
            .replaceAll("\\\\(?=[\\p{L}\\d_.])", "/")
            .replaceAll("(?<=[\\s\"'])/(\\p{Alpha})/", "$1:/")
        : command;
  }

  /** Where the commands after this one run, if it is a {@code cd} to a place that can be told. */
  static Optional<Path> enteredBy(Clause clause, Path from) {
    List<Word> words = clause.invocation();
    boolean enters =
        words.size() >= 2
            && ENTERING.matcher(allButLast(words)).matches()
            && Set.of("&&", ";", "||").contains(clause.then());
    return enters && from.toString().length() < LONGEST_PATH
        ? named(words.getLast(), from)
        : Optional.empty();
  }

  private static String allButLast(List<Word> words) {
    return words.stream().limit(words.size() - 1L).map(Word::text).collect(joining(" "));
  }

  public static Optional<Path> named(Word word, Path from) {
    try {
      if (word.text().matches("~(/[\\w./-]*)?") && !word.literal()) {
        return Optional.of(FilePaths.real(Path.of(UserHome.expand(word.text()))));
      }
      return word.literal()
          ? Optional.of(FilePaths.real(from.resolve(word.text())))
          : Optional.empty();
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }
}
