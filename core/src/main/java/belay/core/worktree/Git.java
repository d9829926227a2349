package belay.core.worktree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.process.Helper;
import belay.core.process.Program;
import belay.core.protocol.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The user's git at the top of one work tree, kept from running any other program.
 *
 * @param filters the names of those that are set up, and turned off here
 */
record Git(Path program, Path top, Map<String, String> environment, Set<String> filters) {
  private static final Map<String, String> SETTINGS =
      Map.of(
          "core.hooksPath", "/dev/null",
          "core.fsmonitor", "false",
          "core.splitIndex", "false",
          "core.safecrlf", "false",
          "submodule.recurse", "false",
          "protocol.allow", "never");

  /** Other variables of git's would lead it to another repository or index. */
  private static final Pattern FOREIGN = Pattern.compile("GIT_(?!CONFIG_(GLOBAL|(NO)?SYSTEM)$).*");

  /** Older ones take no settings from variables, and would run hooks. */
  private static final Pattern TOO_OLD = Pattern.compile("git version (1|2\\.([12]?\\d|30))\\.");

  /** Of the repository that the folder is in. */
  static Git in(Path folder, Map<String, String> variables) throws IOException {
    Map<String, String> environment = new HashMap<>(variables);
    environment.keySet().removeIf(FOREIGN.asMatchPredicate());
    environment.putAll(Map.of("LC_ALL", "C", "GIT_NO_LAZY_FETCH", "1"));
    var plain = new Git(find(folder, variables), folder, environment, Set.of());
    if (TOO_OLD.matcher(plain.text("version")).lookingAt()) {
      throw new IOException("it needs git 2.31 or later");
    }
    return plain.at(folder);
  }

  /** The PATH may lead into the project, where the agent can write. */
  private static Path find(Path project, Map<String, String> variables) throws IOException {
    return variables.entrySet().stream()
        .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
        .flatMap(
            path -> Helper.find(File.separatorChar == '/' ? "git" : "git.exe", path.getValue()))
        .filter(file -> !file.startsWith(project))
        .findFirst()
        .orElseThrow(() -> new IOException("git is not installed, or not on the PATH"));
  }

  /** The same git, for the work tree that another folder is in. */
  Git at(Path folder) throws IOException {
    var there = new Git(program, folder, environment, Set.of());
    Helper.Exit found = there.attempt("", "rev-parse", "--show-toplevel");
    if (found.status() != 0) {
      throw new IOException(
          found.errors().contains("not a git repository")
              ? folder + " is not in a git repository"
              : complaint(found));
    }
    Map<String, String> settings = new HashMap<>(SETTINGS);
    Set<String> filters = new HashSet<>();
    for (String key : there.names("", "config", "-z", "--name-only", "--list")) {
      if (key.startsWith("filter.")) {
        settings.put(key, key.endsWith(".required") ? "false" : "");
        filters.add(key.replaceAll("^filter\\.|\\.[^.]*$", ""));
      }
    }
    Map<String, String> guarded = new HashMap<>(environment);
    int count = 0;
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      guarded.put("GIT_CONFIG_KEY_" + count, setting.getKey());
      guarded.put("GIT_CONFIG_VALUE_" + count++, setting.getValue());
    }
    guarded.put("GIT_CONFIG_COUNT", Integer.toString(count));
    Path root = Path.of(found.text()).toRealPath();
    return new Git(program, root, guarded, filters);
  }

  /** With an index file of Belay's in the place of the user's. */
  Git withIndex(Path index) {
    Map<String, String> more = new HashMap<>(environment);
    more.put("GIT_INDEX_FILE", index.toString());
    return new Git(program, top, more, filters);
  }

  /** The folder that all work trees of the repository share. */
  Path common() throws IOException {
    return top.resolve(text("rev-parse", "--git-common-dir")).toRealPath();
  }

  /** The full name of an object, if there is one. */
  Optional<String> resolve(String name) throws IOException {
    Helper.Exit found = attempt("", "rev-parse", "--quiet", "--verify", name);
    return Optional.of(found.text()).filter(_ -> found.status() == 0);
  }

  String text(String... arguments) throws IOException {
    return new String(run("", arguments), UTF_8).strip();
  }

  /** The fields of an output in which each ends with a NUL. */
  List<String> names(String input, String... arguments) throws IOException {
    String output = new String(run(input, arguments), UTF_8);
    return output.isEmpty() ? List.of() : List.of(output.split("\0"));
  }

  /** An input in that form. */
  static String fields(Stream<String> names) {
    return names.map(name -> name + '\0').collect(joining());
  }

  byte[] run(String input, String... arguments) throws IOException {
    Helper.Exit exit = attempt(input, arguments);
    if (exit.status() != 0) {
      throw new IOException(complaint(exit));
    }
    return exit.output();
  }

  private static String complaint(Helper.Exit exit) {
    return "git says: "
        + Words.headline(exit.errors().replace("fatal: ", "").replaceAll("\\s+", " "), 400);
  }

  /** Blocks until git has exited. */
  Helper.Exit attempt(String input, String... arguments) throws IOException {
    List<String> words =
        Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList();
    return Helper.run(new Program(words, top, environment), input);
  }
}
