package belay.core.permission;

import belay.core.files.FilePaths;
import belay.core.files.FileTrees;
import belay.core.shell.Folders;
import belay.core.shell.Part;
import belay.core.shell.Token.Word;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Commands that only read what they are pointed at. */
final class Readers {
  private static final Pattern NONE = Pattern.compile("(?!)");

  /** Each program with the arguments that would make it write, run or follow something. */
  private static final Map<String, Pattern> PROGRAMS = programs();

  /** Only in a name's last part, and never one that could match "..". */
  private static final Pattern GLOB =
      Pattern.compile("((?:[\\w.-]++/)*+)(?!\\.)((?:[\\w.?-]*+\\*){0,3}[\\w.?-]*+)");

  private static final Set<String> GIT =
      Set.of(
          "status",
          "log",
          "diff",
          "show",
          "blame",
          "grep",
          "ls-files",
          "ls-tree",
          "rev-parse",
          "shortlog",
          "describe");
  private static final Pattern GIT_LISTING =
      Pattern.compile("(branch|tag|remote)( (-[avr]+|--list|--show-current))*|stash list");

  private Readers() {}

  private static Map<String, Pattern> programs() {
    Map<String, Pattern> programs = new HashMap<>();
    for (String name :
        "ls cat head tail pwd echo true stat cut tr nl cmp basename dirname which uname get-location select-object measure-object test-path write-output"
            .split(" ")) {
      programs.put(name, NONE);
    }
    for (String name : "get-childitem gci dir get-content gc select-string sls".split(" ")) {
      programs.put(name, Pattern.compile("(?i)-fol.*"));
    }
    programs.put("wc", Pattern.compile("--f.*"));
    programs.put("grep", Pattern.compile("-\\w*R.*|--der.*"));
    programs.put("rg", Pattern.compile("-\\w*[Lz].*|--(pre|hostname-bin|search-zip|follow).*"));
    programs.put("sort", Pattern.compile("-\\w*[oT].*|--[ocft].*"));
    programs.put("find", Pattern.compile("-(exec|ok|delete|fprint|fls|files0|follow|L).*"));
    programs.put("git", Pattern.compile("-\\w*O.*|--(ou|op|ext|no-i|textc|he).*"));
    return Map.copyOf(programs);
  }

  /** Any argument might be a file, so each must be one that may be read. */
  static boolean onlyReads(Part part, Predicate<Path> readable) {
    Pattern harmful = PROGRAMS.get(part.words().getFirst().text());
    List<String> arguments =
        part.words().stream().skip(1).flatMap(word -> expand(word, part.folder())).toList();
    return harmful != null
        && part.words().stream()
            .allMatch(word -> word.literal() || GLOB.matcher(word.text()).matches())
        && arguments.stream().noneMatch(harmful.asMatchPredicate())
        && arguments.stream().allMatch(argument -> staysIn(argument, part.folder(), readable))
        && (!part.program().equals("git")
            || gitReads(
                arguments.stream().dropWhile("--no-pager"::equals).toList(),
                part.folder(),
                readable));
  }

  /** The word, and the files that it matches. */
  private static Stream<String> expand(Word word, Path folder) {
    Matcher glob = GLOB.matcher(word.text());
    if (word.literal() || !glob.matches()) {
      return Stream.of(word.text());
    }
    String name = glob.group(2).replace(".", "\\.").replace("?", ".").replace("*", ".*");
    Stream<String> files = FileTrees.names(folder.resolve(glob.group(1)));
    return Stream.concat(
        Stream.of(glob.group(1)),
        files.filter(file -> file.matches("(?si)" + name)).map(file -> glob.group(1) + file));
  }

  private static boolean staysIn(String argument, Path folder, Predicate<Path> readable) {
    // A drive or provider such as Env:, the home, or a path that is joined to its option.
    if (argument.matches(
        "(?s)([A-Za-z]+:(\\\\.*|\\*.*)?|(?i:env|variable|hk..|cert):.*|~.*|-.*([/\\\\]|\\.\\.).*)")) {
      return false;
    }
    return Stream.of(argument.split("[=,]"))
        .allMatch(
            name ->
                Folders.named(new Word(name, true), folder)
                    .map(readable::test)
                    .orElse(!name.matches("(?s).*([/\\\\]|\\.\\.).*")));
  }

  /** A folder of the project can pose as a repository, whose config would name programs to run. */
  private static boolean gitReads(List<String> arguments, Path folder, Predicate<Path> inProject) {
    boolean posing =
        FilePaths.upFrom(folder)
            .takeWhile(inProject)
            .anyMatch(inside -> Files.exists(inside.resolve("HEAD")));
    return !posing
        && !arguments.isEmpty()
        && (GIT.contains(arguments.getFirst())
            || GIT_LISTING.matcher(String.join(" ", arguments)).matches());
  }
}
