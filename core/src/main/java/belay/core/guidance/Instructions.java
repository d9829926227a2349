package belay.core.guidance;

import belay.core.guidance.Sources.Owner;
import belay.core.protocol.Words;
import belay.core.text.Utf8;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers instruction files and their imports into one text of bounded size. */
final class Instructions {
  static final int FILE_BYTES = 64_000;
  private static final int ALL_BYTES = 128_000;
  private static final int MOST_HOPS = 5;
  private static final int LONGEST_LINK = 260;

  private final Reading reading;
  private final Sources sources;
  private final Set<Path> seen;
  private final List<String> files = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private final List<Rule> scoped = new ArrayList<>();
  private int room = ALL_BYTES;

  private Instructions(Reading reading, Set<Path> seen) {
    this.reading = reading;
    this.sources = reading.sources();
    this.seen = new HashSet<>(seen);
  }

  /** The user's own, then the project's from its root down. */
  static Instructions standing(Reading reading) {
    var all = new Instructions(reading, Set.of());
    for (Path folder : reading.sources().globalFolders()) {
      if (all.files.isEmpty()) {
        all.addFolder(folder, Reading.names(folder), Owner.USER);
      }
    }
    List<Path> folders = reading.sources().projectFolders();
    all.addRules(reading.sources().claude(), folders.getFirst(), Owner.USER);
    for (Path folder : folders) {
      all.addFolder(folder, Reading.names(folder), Owner.PROJECT);
      if (!folder.equals(reading.sources().home())) {
        all.addRules(folder.resolve(".claude"), folder, Owner.PROJECT);
      }
    }
    return all;
  }

  private void addRules(Path claude, Path base, Owner owner) {
    for (Rule rule : Rule.under(claude.resolve("rules"), base, owner, reading)) {
      if (rule.globs().isEmpty()) {
        add(rule.document(), 0);
      } else {
        scoped.add(rule);
      }
    }
  }

  /** The rules that wait until the agent comes to this file. */
  List<Rule> rulesFor(Path file) {
    return scoped.stream().filter(rule -> rule.covers(file)).toList();
  }

  /** What such a rule adds to these. */
  Instructions with(Rule rule, Reading anew) {
    var more = new Instructions(anew, seen);
    more.add(rule.document(), 0);
    return more;
  }

  /** What a subfolder adds to these. There, an {@code agents.md} is a page of the docs. */
  Instructions below(Path folder, Reading anew) {
    var more = new Instructions(anew, seen);
    List<String> names =
        Reading.names(folder).stream()
            .filter(name -> !name.matches("(agents|claude)\\.md"))
            .toList();
    more.addFolder(folder, names, Owner.PROJECT);
    return more;
  }

  List<String> files() {
    return List.copyOf(files);
  }

  String text() {
    return text.toString();
  }

  private void addFolder(Path folder, List<String> names, Owner owner) {
    if (!add(folder, names, "AGENTS.override.md", owner)
        && !add(folder, names, "AGENTS.md", owner)) {
      Path hidden = folder.resolve(".claude");
      add(folder, names, "CLAUDE.md", owner);
      add(hidden, Reading.names(hidden), "CLAUDE.md", owner);
      add(folder, names, "CLAUDE.local.md", owner);
    }
  }

  /** Returns whether the folder has such a file, with something in it. */
  private boolean add(Path folder, List<String> names, String name, Owner owner) {
    Optional<Document> found =
        Reading.find(folder, names, name).flatMap(file -> reading.read(file, owner));
    found.ifPresent(document -> add(document, 0));
    return found.isPresent();
  }

  private void add(Document document, int hops) {
    if (!seen.add(document.real())) {
      return;
    }
    if (room <= 0) {
      reading.skip(document.path(), "instructions may have " + Words.size(ALL_BYTES) + " in all");
      return;
    }
    String name = sources.name(document.path());
    String kept = Utf8.first(document.text(), Math.min(room, FILE_BYTES));
    room -= Utf8.length(kept);
    files.add(name);
    text.append("\n\n<instructions file=\"").append(name).append("\">\n").append(kept);
    if (kept.length() < document.text().length()) {
      long line = kept.lines().count();
      text.append("\n[Cut here for its size. Read on from line ").append(line).append(".]");
      reading.note(
          "%s was cut in line %s: instructions may have %s a file, and %s in all."
              .formatted(name, line, Words.size(FILE_BYTES), Words.size(ALL_BYTES)));
    }
    text.append("\n</instructions>");
    if (kept.contains("@")) {
      Imports.in(kept).forEach(target -> follow(target, document, hops + 1));
    } else if (kept.length() < LONGEST_LINK && kept.matches("[\\w./-]+\\.md")) {
      follow(kept, document, hops + 1); // Git checks a link out like this on Windows.
    }
  }

  private void follow(String target, Document from, int hops) {
    List<Path> places = places(target, from);
    // Even a look at a stranger's path could reach out, to a share on Windows.
    List<Path> allowed =
        places.stream()
            .filter(place -> from.owner() == Owner.USER || sources.isProjects(place))
            .toList();
    Optional<Path> file = allowed.stream().filter(Files::isRegularFile).findFirst();
    if (file.isPresent() && hops <= MOST_HOPS) {
      reading.read(file.get(), from.owner()).ifPresent(document -> add(document, hops));
    } else if (file.isPresent() || target.matches("(?i)(~|\\.\\.)/.*|.*\\.md")) {
      String cause =
          file.isPresent()
              ? "imports go only " + MOST_HOPS + " deep"
              : allowed.size() < places.size() ? "it is outside the project" : "no such file";
      reading.note(
          "%s: @%s was not loaded: %s.".formatted(sources.name(from.path()), target, cause));
    }
  }

  /** Beside the file, or beside the one that it is a link to. */
  private List<Path> places(String target, Document from) {
    try {
      Stream<Path> places =
          target.startsWith("~/")
              ? Stream.of(sources.home().resolve(target.substring(2)))
              : Stream.of(from.path(), from.real()).map(file -> file.resolveSibling(target));
      return places.map(Path::normalize).distinct().toList();
    } catch (InvalidPathException _) {
      return List.of();
    }
  }
}
