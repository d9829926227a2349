package belay.core.workspace.walk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import belay.core.files.SmallFiles;
import belay.core.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The ignore rules in force in one folder. Paths are lists of names from the file system's root.
 */
final class Ignores {

  static final String FILE = ".gitignore";

  /** The depth is that of the folder whose rule it is. */
  private record Rule(PathPattern pattern, int depth, boolean negated, boolean foldersOnly) {}

  /** What holds in a folder that is itself excluded. No rule can bring anything back from there. */
  private static final Rule EVERYTHING = new Rule(new PathPattern("*"), 0, false, false);

  private static final Pattern SHA_256 = Pattern.compile("(?im)^\\s*objectformat\\s*=\\s*sha256");

  /** The weakest first. */
  private final Rule[] rules;

  private final long[] signatures;
  private final Predicate<String[]> tracked;

  private Ignores(Predicate<String[]> tracked, Rule... rules) {
    this.tracked = tracked;
    this.rules = rules;
    this.signatures = Arrays.stream(rules).mapToLong(rule -> rule.pattern().signature()).toArray();
  }

  static Ignores none() {
    return new Ignores(_ -> false);
  }

  /** The rules that hold throughout a repository, which owes nothing to the folders around it. */
  static Ignores atTop(Path top, Path usersRules) {
    var git = Repository.at(top);
    int hashBytes =
        SHA_256.matcher(SmallFiles.text(git.common().resolve("config"))).find() ? 32 : 20;
    var index = new GitIndex(git.own().resolve("index"), hashBytes);
    return new Ignores(names -> index.tracks(names, top.getNameCount()))
        .plus(usersRules, top)
        .plus(git.common().resolve("info/exclude"), top);
  }

  /** For an excluded folder that is entered all the same. */
  Ignores excludingAll() {
    return new Ignores(tracked, EVERYTHING);
  }

  /** With the folder's own ignore file. Git does not read one that is a link. */
  Ignores within(Path folder) {
    Path file = folder.resolve(FILE);
    boolean closed = rules.length == 1 && rules[0].equals(EVERYTHING);
    return !closed && Files.isRegularFile(file, NOFOLLOW_LINKS) ? plus(file, folder) : this;
  }

  private Ignores plus(Path file, Path folder) {
    List<Rule> all = new ArrayList<>(List.of(rules));
    for (String line : SmallFiles.text(file).replaceFirst("^\uFEFF", "").split("\r?\n|\r\\z")) {
      String rule = withoutTrailingSpaces(line);
      boolean negated = rule.startsWith("!");
      boolean foldersOnly = rule.endsWith("/");
      String pattern = rule.substring(negated ? 1 : 0, rule.length() - (foldersOnly ? 1 : 0));
      if (!pattern.isEmpty() && pattern.length() <= FilePattern.LONGEST && !rule.startsWith("#")) {
        all.add(new Rule(new PathPattern(pattern), folder.getNameCount(), negated, foldersOnly));
      }
    }
    return new Ignores(tracked, all.toArray(Rule[]::new));
  }

  private static String withoutTrailingSpaces(String line) {
    int end = 0;
    for (int at = 0; at < line.length(); ) {
      char next = line.charAt(at);
      at = Math.min(line.length(), at + (next == '\\' ? 2 : 1));
      end = next == ' ' ? end : at;
    }
    return line.substring(0, end);
  }

  /** Whether git tracks this path or one below it, so that no rule applies to it. */
  boolean tracks(String[] names) {
    return tracked.test(names);
  }

  /** Whether a file in this folder is excluded whatever its name, unless a rule picks it out. */
  boolean excludesAllIn(Path folder) {
    String[] names = Arrays.copyOf(Walker.names(folder), folder.getNameCount() + 1);
    names[names.length - 1] = "\0\0";
    return excludes(names, false);
  }

  boolean excludes(String[] names, boolean folder) {
    long absent = ~NamePattern.signature(names[names.length - 1]);
    for (int i = rules.length - 1; i >= 0; i--) {
      if ((signatures[i] & absent) == 0
          && (folder || !rules[i].foldersOnly())
          && rules[i].pattern().matches(names, rules[i].depth())) {
        return !rules[i].negated();
      }
    }
    return false;
  }
}
