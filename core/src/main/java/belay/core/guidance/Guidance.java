package belay.core.guidance;

import belay.core.conversation.Journal;
import belay.core.conversation.Timeline;
import belay.core.protocol.Event;
import belay.core.protocol.GuidanceEvent.FolderGuidanceLoaded;
import belay.core.protocol.GuidanceEvent.GuidanceLoaded;
import belay.core.protocol.GuidanceEvent.SkillInvoked;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Stored;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The instructions and skills of one conversation. Files are read again for each turn, and recorded
 * when they differ, so the prompt changes only when they do. The model is given what the log has,
 * in which keys are hidden.
 */
public final class Guidance {
  private static final GuidanceLoaded NONE = new GuidanceLoaded(List.of(), 0, List.of(), "");
  private static final String INSTRUCTIONS =
      "\n\nFollow these instructions from the user and the project. Where they differ, a later file"
          + " goes before an earlier one, and the user's messages before all.";
  private static final String SKILLS =
      "\n\nSkills. When a task fits one, load it with the skill tool before you begin:\n";

  private record Found(Instructions instructions, Skills skills) {}

  private final Sources sources;
  private final Journal journal;
  private final boolean hearsUser;
  private final AtomicBoolean stale = new AtomicBoolean(true);
  private final Queue<String> commands = new ConcurrentLinkedQueue<>();
  private final Queue<Path> reached = new ConcurrentLinkedQueue<>();
  private final Set<Path> searched = ConcurrentHashMap.newKeySet();
  private final Set<FolderGuidanceLoaded> told = ConcurrentHashMap.newKeySet();
  private volatile GuidanceLoaded loaded = NONE;
  private volatile @Nullable Found found;

  public Guidance(Sources sources, Journal journal) {
    this(sources, journal, true);
  }

  private Guidance(Sources sources, Journal journal, boolean hearsUser) {
    this.sources = sources;
    this.hearsUser = hearsUser;
    this.journal = journal;
    journal.subscribe(0, update -> apply(update.event()));
  }

  /** The messages in that log are a model's, so they cannot start a skill that is the user's. */
  public Guidance forSubagent(Journal log) {
    return new Guidance(sources, log, false);
  }

  private void apply(Event event) {
    switch (event) {
      case Stored.TurnStarted _ -> stale.set(true);
      case Stored.UserSaid said when hearsUser && said.text().startsWith("/") ->
          commands.add(said.text());
      case Stored.ModelReplied _, SkillInvoked _ -> commands.clear();
      case GuidanceLoaded now -> loaded = now;
      case FolderGuidanceLoaded folder -> told.add(folder);
      case HistoryEvent.Compacted _ -> forgetSubfolders();
      case HistoryEvent.Rewound _ -> {
        forgetSubfolders();
        commands.clear();
        loaded = NONE;
      }
      default -> {}
    }
  }

  private void forgetSubfolders() {
    told.clear();
    searched.clear();
  }

  /** Records what the model's next step needs. Only between steps. */
  public void update() {
    Found now = found;
    if (stale.getAndSet(false) || now == null) {
      now = load();
    }
    for (Path path = reached.poll(); path != null; path = reached.poll()) {
      for (Path folder : sources.subfoldersTo(path)) {
        if (searched.add(folder) && !isBundled(folder)) {
          var reading = new Reading(sources);
          tell(sources.name(folder) + "/", now.instructions().below(folder, reading), reading);
        }
      }
      for (Rule rule : now.instructions().rulesFor(path)) {
        if (searched.add(rule.document().path())) {
          var reading = new Reading(sources);
          tell(String.join(", ", rule.globs()), now.instructions().with(rule, reading), reading);
        }
      }
    }
    List<String> due = List.copyOf(commands);
    commands.clear();
    due.forEach(this::invoke);
  }

  private Found load() {
    var reading = new Reading(sources);
    var now = new Found(Instructions.standing(reading), new Skills(reading));
    String text =
        under(INSTRUCTIONS, now.instructions().text()) + under(SKILLS, now.skills().list());
    var event =
        new GuidanceLoaded(
            now.instructions().files(), now.skills().all().size(), reading.problems(), text);
    if (!event.equals(loaded)) {
      journal.record(event);
    }
    searched.clear();
    found = now;
    return now;
  }

  private void tell(String scope, Instructions more, Reading reading) {
    String heading =
        "[Belay has loaded the instructions for %s. For those files, they go before the other instruction files.]"
            .formatted(scope);
    String text = under(heading, more.text());
    var event = new FolderGuidanceLoaded(more.files(), reading.problems(), text);
    if (!(text.isEmpty() && event.problems().isEmpty()) && !told.contains(event)) {
      journal.record(event);
    }
  }

  private static String under(String heading, String text) {
    return text.isEmpty() ? "" : heading + text;
  }

  /** A message that names no skill may well begin with a path, and stays as it is. */
  private void invoke(String command) {
    String[] parts = command.substring(1).split("\\s+", 2);
    String arguments = parts.length > 1 ? parts[1].strip() : "";
    skill(parts[0])
        .filter(Skill::forUser)
        .ifPresent(
            skill -> journal.record(new SkillInvoked(skill.name(), skill.expand(arguments))));
  }

  /** Notes that the agent works at this path, whose folders may have instructions. */
  public void reach(Path path) {
    reached.add(path);
  }

  /** What the system prompt ends with. */
  public String text() {
    return loaded.text();
  }

  /** The names of the instruction files in that text. */
  public List<String> files() {
    return loaded.files();
  }

  public Optional<Skill> skill(String name) {
    return Optional.ofNullable(found).flatMap(now -> now.skills().named(name));
  }

  /** The names of those that the model has loaded. */
  public List<String> used() {
    return Timeline.of(journal.entries()).stream()
        .flatMap(
            entry ->
                entry.event() instanceof Stored.CallEnded call
                    ? Skill.nameIn(call.text()).stream()
                    : Stream.empty())
        .distinct()
        .toList();
  }

  public List<Skill> skills() {
    Found now = found;
    return now == null ? List.of() : now.skills().all();
  }

  /** Whether this real path lies in a skill's folder. */
  public boolean isBundled(Path path) {
    return skills().stream().anyMatch(skill -> path.startsWith(skill.folder()));
  }
}
