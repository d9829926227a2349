package belay.app.remote.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Finds the names of hosts in the user's SSH config. All else in it is left to ssh. */
public final class SshConfig {
  private static final Pattern LINE =
      Pattern.compile("\\uFEFF?\\s*(host|include)[\\s=]+(.*)", Pattern.CASE_INSENSITIVE);
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

  private static final int MOST_BYTES = 10_000_000;

  /** A much longer pattern overflows the stack when it is matched. */
  private static final int LONGEST_INCLUDE = 1000;

  private final Path home;
  private final Set<Path> seen = new HashSet<>();
  private final Set<Host> hosts = new LinkedHashSet<>();

  private SshConfig(Path home) {
    this.home = home;
  }

  /** In their order, without patterns. A file that cannot be read is for ssh to complain of. */
  public static List<Host> hosts(Path home) {
    var config = new SshConfig(home);
    config.read(home.resolve(".ssh/config"));
    return List.copyOf(config.hosts);
  }

  private void read(Path file) {
    try {
      if (Files.isRegularFile(file)
          && Files.size(file) <= MOST_BYTES
          && seen.add(file.toRealPath())) {
        for (String text : new String(Files.readAllBytes(file), UTF_8).lines().toList()) {
          Matcher line = LINE.matcher(text);
          if (line.matches()) {
            take(line.group(1), words(line.group(2)));
          }
        }
      }
    } catch (IOException | InvalidPathException _) {
      // It has no hosts to offer.
    }
  }

  private void take(String keyword, List<String> words) {
    if (keyword.equalsIgnoreCase("host")) {
      words.stream().filter(Host::isValid).map(Host::new).forEach(hosts::add);
    } else {
      words.stream()
          .filter(word -> word.length() <= LONGEST_INCLUDE)
          .flatMap(this::included)
          .forEach(this::read);
    }
  }

  private static List<String> words(String arguments) {
    return WORD.matcher(arguments)
        .results()
        .takeWhile(word -> !word.group().startsWith("#"))
        .map(
            word ->
                requireNonNullElse(word.group(1), requireNonNullElse(word.group(2), word.group())))
        .toList();
  }

  /** Any part of the path may be a pattern. */
  private Stream<Path> included(String pattern) {
    String path = pattern.replace('\\', '/');
    int plain = path.lastIndexOf('/', path.split("[*?\\[]", -1)[0].length()) + 1;
    String start = path.substring(0, plain);
    Stream<Path> found =
        Stream.of(
            start.startsWith("~/")
                ? home.resolve(start.substring(2))
                : home.resolve(".ssh").resolve(start));
    for (String part : path.substring(plain).split("/", -1)) {
      found = found.flatMap(folder -> matches(folder, part));
    }
    return found;
  }

  private static Stream<Path> matches(Path folder, String glob) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      return StreamSupport.stream(entries.spliterator(), false).sorted().toList().stream();
    } catch (IOException | PatternSyntaxException _) {
      return Stream.of();
    }
  }
}
