package belay.core.guidance;

import static java.util.stream.Collectors.joining;

import belay.core.files.FilePaths;
import belay.core.guidance.Sources.Owner;
import belay.core.protocol.ListSkills;
import belay.core.protocol.Words;
import belay.core.text.Utf8;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The skills of a project and its user. Of two with one name, the nearer counts. */
public final class Skills {
  private static final int DEEPEST = 4;
  private static final int MOST_FOLDERS = 2000;
  private static final int LIST_BYTES = 16_000;
  private static final Pattern NOT_IMPLICIT =
      Pattern.compile("(?m)^ +allow_implicit_invocation: *false\\b");

  private final Reading reading;
  private final Set<Path> visited = new HashSet<>();
  private final Map<String, Skill> byName = new LinkedHashMap<>();
  private final Map<String, Skill> byFolder = new HashMap<>();

  Skills(Reading reading) {
    this.reading = reading;
    for (Path folder : reading.sources().projectFolders().reversed()) {
      for (String agent : List.of(".agents", ".claude", ".codex")) {
        search(folder.resolve(agent).resolve("skills"), owner(folder), 0);
      }
    }
    reading.sources().userSkillFolders().forEach(folder -> search(folder, Owner.USER, 0));
    for (Path folder : reading.sources().projectFolders().reversed()) {
      addCommands(folder.resolve(".claude/commands"), owner(folder));
    }
    addCommands(reading.sources().claude().resolve("commands"), Owner.USER);
  }

  /** What is in the home itself is the user's own. */
  private Owner owner(Path folder) {
    return folder.equals(reading.sources().home()) ? Owner.USER : Owner.PROJECT;
  }

  /** Each is named by its path: {@code git/push.md} is {@code git:push}. */
  private void addCommands(Path folder, Owner owner) {
    for (Document page : Pages.under(folder, owner, reading)) {
      String name =
          folder
              .relativize(page.path())
              .toString()
              .replaceFirst("\\.\\w+$", "")
              .replace(File.separatorChar, ':');
      try {
        keep(Skill.command(page, FilePaths.real(page.path().resolveSibling("")), name), page);
      } catch (IOException broken) {
        reading.skip(page.path(), String.valueOf(broken.getMessage()));
      }
    }
  }

  /** Those that the user can name. Blocks to read them. */
  public static ListSkills.Offers offers(Sources sources) {
    return new ListSkills.Offers(
        new Skills(new Reading(sources))
            .byName.values().stream()
                .filter(Skill::forUser)
                .map(skill -> new ListSkills.Offer(skill.name(), skill.hint(), skill.description()))
                .toList());
  }

  private void search(Path folder, Owner owner, int depth) {
    Optional<Path> real = reading.enter(folder, owner);
    if (real.isEmpty() || !visited.add(real.get())) {
      return;
    }
    if (visited.size() > MOST_FOLDERS) {
      reading.note("Skills were looked for in the first " + MOST_FOLDERS + " folders only.");
      return;
    }
    List<String> names = Reading.names(folder);
    Optional<Path> file = Reading.find(folder, names, "SKILL.md").filter(_ -> depth > 0);
    if (file.isPresent()) {
      reading.read(file.get(), owner).ifPresent(document -> add(document, folder, real.get()));
    } else if (depth < DEEPEST) {
      names.stream()
          .filter(name -> !name.startsWith(".") && !name.equals("node_modules"))
          .forEach(name -> search(folder.resolve(name), owner, depth + 1));
    }
  }

  private void add(Document document, Path folder, Path real) {
    try {
      String folderName = String.valueOf(folder.getFileName());
      Skill skill = Skill.of(document, real, folderName, isHiddenByCodex(folder, document.owner()));
      byFolder.putIfAbsent(folderName, keep(skill, document));
    } catch (IOException broken) {
      reading.skip(document.path(), String.valueOf(broken.getMessage()));
    }
  }

  /** Returns the one that has the name now. */
  private Skill keep(Skill skill, Document document) {
    Skill nearest = byName.computeIfAbsent(key(skill.name()), _ -> skill);
    // Projects keep the same skill in the folders of several agents.
    if (!nearest.body().equals(skill.body())) {
      reading.skip(
          document.path(), reading.sources().name(nearest.folder()) + " has the same name");
    }
    return nearest;
  }

  /** Codex keeps in a file of its own that only the user may start a skill. */
  private boolean isHiddenByCodex(Path folder, Owner owner) {
    Path policy = folder.resolve("agents/openai.yaml");
    return Files.exists(policy)
        && reading
            .read(policy, owner)
            .filter(file -> NOT_IMPLICIT.matcher(file.text()).find())
            .isPresent();
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  List<Skill> all() {
    return List.copyOf(byName.values());
  }

  /** By its name, or else by that of its folder. */
  Optional<Skill> named(String name) {
    return Optional.ofNullable(byName.getOrDefault(key(name), byFolder.get(name)));
  }

  /** A line for each that the model may use. Descriptions give way until the list fits. */
  String list() {
    List<Skill> listed = all().stream().filter(Skill::forModel).toList();
    String list = lines(listed, Integer.MAX_VALUE);
    if (Utf8.length(list) <= LIST_BYTES) {
      return list;
    }
    for (int length = 800; length > 20 && Utf8.length(list) > LIST_BYTES; length = length * 3 / 4) {
      list = lines(listed, length);
    }
    list = list.substring(0, Utf8.first(list + "\n", LIST_BYTES).lastIndexOf('\n'));
    reading.note(
        "The list of skills may have %s, so the agent sees %s of %s, with shortened descriptions."
            .formatted(Words.size(LIST_BYTES), list.lines().count(), listed.size()));
    return list;
  }

  private static String lines(List<Skill> skills, int length) {
    return skills.stream()
        .map(skill -> "- " + skill.name() + ": " + Words.headline(skill.description(), length))
        .collect(joining("\n"));
  }
}
