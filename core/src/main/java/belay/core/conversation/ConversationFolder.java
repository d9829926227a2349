package belay.core.conversation;

import belay.core.files.FileTrees;
import belay.core.protocol.Overview;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Worktree;
import belay.core.secret.Secrets;
import belay.core.storage.JsonFile;
import belay.core.storage.PrivateFiles;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What is kept of one conversation or subagent: its log, its jobs' output, and what lists show. */
public final class ConversationFolder {

  private static final String ALIVE = "alive";
  private static final String SUBAGENTS = "subagents";

  /** So many bytes of a log fill a screen, even if most of them are the results of calls. */
  private static final int ENDING = 256 * 1024;

  private final String id;
  private final Path path;
  private final Secrets secrets;

  ConversationFolder(String id, Path path, Secrets secrets) {
    this.id = id;
    this.path = path;
    this.secrets = secrets;
  }

  public boolean exists() {
    return Files.isRegularFile(log());
  }

  /** It has read nothing yet, and its log may not exist. */
  public Journal journal() {
    return new Journal(id, new LogFile(log()), secrets);
  }

  /** Creates the log of one of its journals, and claims it. */
  public void begin(Journal journal, Path project, @Nullable Worktree worktree) throws IOException {
    PrivateFiles.createFolder(path);
    journal.claim();
    journal.record(new Stored.Created(LogReader.FORMAT, project.toString(), worktree));
  }

  public ConversationFolder subagent(String job) {
    return new ConversationFolder(
        new SubagentId(id, job).text(), path.resolve(SUBAGENTS, job), secrets);
  }

  /** The folder for its jobs' logs. */
  public Path jobs() {
    return path.resolve("jobs");
  }

  /** A match in its own log, or else in a subagent's. */
  public Optional<Overview.Hit> find(String needle) {
    return new SearchText(id, log())
        .find(needle)
        .or(
            () ->
                FileTrees.names(path.resolve(SUBAGENTS))
                    .flatMap(job -> subagent(job).find(needle).stream())
                    .findFirst());
  }

  /** Blank if it cannot be read: the log alone is enough. */
  public About about() {
    try {
      return aboutFile().read();
    } catch (Refusal _) {
      return About.BLANK;
    }
  }

  public About describe(UnaryOperator<About> change) {
    return aboutFile()
        .update(change.andThen(about -> about.withTitle(secrets.hide(about.title())))::apply);
  }

  private JsonFile<About> aboutFile() {
    return new JsonFile<>(path.resolve("about.json"), LogReader.FORMAT, About.class, About.BLANK);
  }

  public Summary summary() {
    About about = about();
    String folder = about.folder();
    String title = "";
    Worktree worktree = null;
    try (var reader = new LogReader(new FileInputStream(log().toFile()))) {
      for (var entry = reader.next(); entry.isPresent() && title.isEmpty(); entry = reader.next()) {
        if (entry.get().event() instanceof Stored.Created created) {
          folder = created.folder();
          worktree = created.worktree();
        }
        title = About.titleOf(entry.get().event());
      }
    } catch (IOException _) {
      title = "Cannot be read"; // Opening it says why.
    }
    return new Summary(
        id,
        folder,
        about.name(title),
        lastWritten(),
        Summary.Activity.IDLE,
        0,
        about.archived(),
        worktree);
  }

  /** The last entries of a log that is long enough to keep a reader waiting, or else none. */
  public List<Entry> ending() throws IOException {

    long length = Files.size(log());
    if (length <= 2 * ENDING) {
      return List.of();
    }
    try (var file = new FileInputStream(log().toFile());
        var reader = new LogReader(file)) {
      file.skipNBytes(length - ENDING); // The line that this cuts counts as damaged.
      return reader.rest();
    }
  }

  /** Notes that a conversation's jobs still run, which its log does not say while they do. */
  public void noteAlive() throws IOException {
    Files.writeString(path.resolve(ALIVE), Instant.now().toString());
  }

  /** The time of the last {@link #noteAlive}, unless the log's last event is later. */
  public Instant lastAlive(Instant lastEvent) {
    try {
      Instant noted = Instant.parse(Files.readString(path.resolve(ALIVE)));
      return noted.isAfter(lastEvent) ? noted : lastEvent;
    } catch (IOException | DateTimeParseException _) {
      return lastEvent;
    }
  }

  /** Fails if the log is claimed. */
  public void delete() throws IOException {

    try (var _ = new LogLock(log())) {
      Files.delete(log());
    }
    FileTrees.delete(path);
  }

  Instant lastWritten() {
    return Instant.ofEpochMilli(log().toFile().lastModified());
  }

  Path log() {
    return path.resolve("log.jsonl");
  }
}
