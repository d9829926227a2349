package belay.core.permission;

import belay.core.protocol.Rule;
import belay.core.storage.JsonFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The rules of all projects, in a file of Belay's own. Nothing in a project has a say in them. */
public final class RuleBook {
  record Kept(Map<String, List<Rule>> projects) {}

  private final JsonFile<Kept> file;
  private final UnaryOperator<Path> heading;

  public RuleBook(Path path) {
    this(new JsonFile<>(path, 1, Kept.class, new Kept(Map.of())), UnaryOperator.identity());
  }

  private RuleBook(JsonFile<Kept> file, UnaryOperator<Path> heading) {
    this.file = file;
    this.heading = heading;
  }

  /** The one in Belay's data folder. */
  public static RuleBook ofUser(Path data) {
    return new RuleBook(data.resolve("permissions.json"));
  }

  /** The same book, in which any folder's rules are this project's. */
  RuleBook asOf(Path project) {
    return new RuleBook(file, _ -> project);
  }

  /** Refused if the file is broken. */
  public Map<String, List<Rule>> all() {
    return file.read().projects();
  }

  List<Rule> of(Path project) {
    return all().getOrDefault(heading.apply(project).toString(), List.of());
  }

  void add(Path project, List<Rule> rules) {
    change(
        heading.apply(project).toString(), kept -> Stream.concat(kept, rules.stream()).distinct());
  }

  void remove(String project, Rule rule) {
    change(project, kept -> kept.filter(other -> !other.equals(rule)));
  }

  private void change(String project, UnaryOperator<Stream<Rule>> change) {
    synchronized (file) {
      file.update(
          kept -> {
            Map<String, List<Rule>> projects = new TreeMap<>(kept.projects());
            projects.put(
                project, change.apply(projects.getOrDefault(project, List.of()).stream()).toList());
            projects.values().removeIf(List::isEmpty);
            return new Kept(projects);
          });
    }
  }
}
