package belay.core.worktree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.protocol.Words;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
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

  /** What git printed. The raw output has one character for each byte. */
  record Output(int status, String raw, String errors) {
    byte[] bytes() {
      return raw.getBytes(ISO_8859_1);
    }

    String text() {
      return new String(bytes(), UTF_8).strip();
    }
  }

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
        .flatMap(path -> Stream.of(path.getValue().split(File.pathSeparator)))
        .map(folder -> new File(folder, File.separatorChar == '/' ? "git" : "git.exe"))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .map(File::toPath)
        .filter(file -> !file.startsWith(project))
        .findFirst()
        .orElseThrow(() -> new IOException("git is not installed, or not on the PATH"));
  }

  /** The same git, for the work tree that another folder is in. */
  Git at(Path folder) throws IOException {
    var there = new Git(program, folder, environment, Set.of());
    Output found = there.attempt("", "rev-parse", "--show-toplevel");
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
    Output found = attempt("", "rev-parse", "--quiet", "--verify", name);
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
    Output output = attempt(input, arguments);
    if (output.status() != 0) {
      throw new IOException(complaint(output));
    }
    return output.bytes();
  }

  private static String complaint(Output output) {
    return "git says: "
        + Words.headline(output.errors().replace("fatal: ", "").replaceAll("\\s+", " "), 400);
  }

  /** Blocks until git has exited. */
  Output attempt(String input, String... arguments) throws IOException {
    var builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process git = builder.directory(top.toFile()).start();
    try (var threads = Executors.newCachedThreadPool()) {
      Future<byte[]> errors = threads.submit(() -> git.getErrorStream().readAllBytes());
      Future<byte[]> bytes = threads.submit(() -> git.getInputStream().readAllBytes());
      try (OutputStream in = git.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      } catch (IOException _) {
        // It has given up early, and its status says so.
      }
      return new Output(
          git.waitFor(), new String(bytes.get(), ISO_8859_1), new String(errors.get(), UTF_8));
    } catch (InterruptedException | ExecutionException failure) {
      throw new IOException("git's answer could not be read", failure);
    }
  }
}
