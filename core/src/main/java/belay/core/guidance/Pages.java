package belay.core.guidance;

import belay.core.guidance.Sources.Owner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The Markdown files in a folder and below it, as rules and commands are kept. */
final class Pages {
  private static final int MOST_NAMES = 500;

  private final Reading reading;
  private final Owner owner;
  private final Set<Path> visited = new HashSet<>();
  private final List<Document> found = new ArrayList<>();
  private int names;

  private Pages(Reading reading, Owner owner) {
    this.reading = reading;
    this.owner = owner;
  }

  static List<Document> under(Path folder, Owner owner, Reading reading) {
    var pages = new Pages(reading, owner);
    pages.search(folder);
    if (pages.names > MOST_NAMES) {
      reading.note(
          "Only the first %s files in %s were looked at."
              .formatted(MOST_NAMES, reading.sources().name(folder)));
    }
    return pages.found;
  }

  private void search(Path folder) {
    Optional<Path> real = reading.enter(folder, owner);
    if (real.isEmpty() || !visited.add(real.get())) {
      return;
    }
    for (String name : Reading.names(folder)) {
      if (name.startsWith(".") || ++names > MOST_NAMES) {
        continue;
      }
      if (name.toLowerCase(Locale.ROOT).endsWith(".md")) {
        reading.read(folder.resolve(name), owner).ifPresent(found::add);
      } else {
        search(folder.resolve(name));
      }
    }
  }
}
