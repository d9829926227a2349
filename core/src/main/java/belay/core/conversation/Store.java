package belay.core.conversation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import belay.core.output.LogRetention;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import belay.core.secret.Secrets;
import belay.core.storage.JsonFile;
import belay.core.storage.PrivateFiles;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder with one folder for each conversation, which holds its log and its jobs' output. */
public final class Store {
  private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);
  private static final int TITLE_LENGTH = 80;

  /** So many bytes of a log fill a screen, even if most of them are the results of calls. */
  private static final int ENDING = 256 * 1024;

  private final Path root;
  private final Secrets secrets;

  public Store(Path root, Secrets secrets) {
    this.root = root;
    this.secrets = secrets;
  }

  /** What a conversation is called, by its first message. */
  public static String title(String message) {
    return Words.headline(message, TITLE_LENGTH);
  }

  /** The journal is claimed. */
  public Journal create(Path workspace, @Nullable Worktree worktree) throws IOException {
    Journal journal = begin(new About(workspace.toString(), "", "", false));
    journal.record(new Stored.Created(LogReader.FORMAT, workspace.toString(), worktree));
    return journal;
  }

  /** A claimed journal with these entries, and its own name for each of their jobs' logs. */
  public Journal copy(Journal from, List<Entry> entries, About about) throws IOException {
    Set<Path> taken = new HashSet<>();
    for (Entry entry : entries) {
      if (entry.event() instanceof JobEvent.JobStarted job) {
        taken.add(jobLog(job.log()));
      }
    }
    Journal journal = begin(about);
    try (Stream<Path> logs = Files.list(PrivateFiles.createFolder(jobs(from.id())))) {
      for (Path log : logs.filter(part -> taken.contains(LogRetention.base(part))).toList()) {
        share(log, jobs(journal.id()).resolve(log.getFileName()));
      }
      for (Path log : taken) {
        copySubagent(from.id(), journal.id(), log.getFileName().toString());
      }
    } catch (IOException failure) {
      journal.close();
      delete(journal.id());
      throw failure;
    }
    for (Entry entry : entries) {
      journal.record(
          entry.event() instanceof JobEvent.JobStarted job
              ? new Entry(
                  entry.seq(),
                  entry.at(),
                  new JobEvent.JobStarted(
                      job.job(),
                      job.spec(),
                      job.began(),
                      job.log().replace(from.id(), journal.id()),
                      job.owner()))
              : entry);
    }
    return journal;
  }

  private void copySubagent(String from, String to, String job) throws IOException {
    if (hasSubagent(new SubagentId(from, job))) {
      Path twin = log(new SubagentId(to, job));
      PrivateFiles.createFolder(requireNonNull(twin.getParent()));
      Files.copy(log(new SubagentId(from, job)), twin);
    }
  }

  private static void share(Path file, Path twin) throws IOException {
    try {
      Files.createLink(twin, file);
    } catch (NoSuchFileException _) {
      // It has been pruned meanwhile.
    } catch (FileSystemException _) {
      Files.copy(file, twin);
    }
  }

  private Journal begin(About about) throws IOException {
    String id =
        STAMP.format(Instant.now())
            + "-"
            + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
    PrivateFiles.createFolder(jobs(id));
    describe(id, _ -> about);
    var journal = new Journal(id, new LogFile(log(id)), secrets);
    journal.claim();
    return journal;
  }

  /** The journal has read nothing yet, and its log may not exist. */
  public Journal subagent(SubagentId id) {
    return new Journal(id.text(), new LogFile(log(id)), secrets);
  }

  public boolean hasSubagent(SubagentId id) {
    return Files.isRegularFile(log(id));
  }

  /** Creates the log of this journal, and claims it. */
  public void beginSubagent(SubagentId id, Journal journal, Path workspace) throws IOException {
    PrivateFiles.createFolder(requireNonNull(log(id).getParent()));
    journal.claim();
    journal.record(new Stored.Created(LogReader.FORMAT, workspace.toString(), null));
  }

  /** The journal has read nothing yet. */
  public Journal open(String id) throws IOException {
    require(id);
    return new Journal(id, new LogFile(log(id)), secrets);
  }

  public void require(String id) throws IOException {
    if (!ID.matcher(id).matches() || !Files.isRegularFile(log(id))) {
      throw new IOException("there is none with that id");
    }
  }

  /** Blank if it cannot be read: the log alone is enough. */
  public About about(String id) {
    try {
      return aboutFile(id).read();
    } catch (Refusal _) {
      return About.BLANK;
    }
  }

  public About describe(String id, UnaryOperator<About> change) {
    return aboutFile(id)
        .update(change.andThen(about -> about.withTitle(secrets.hide(about.title())))::apply);
  }

  private JsonFile<About> aboutFile(String id) {
    return new JsonFile<>(
        log(id).resolveSibling("about.json"), LogReader.FORMAT, About.class, About.BLANK);
  }

  /** Fails if the log is claimed. */
  public void delete(String id) throws IOException {
    require(id);
    try (var _ = new LogLock(log(id))) {
      Files.delete(log(id));
    }
    try (Stream<Path> files = Files.walk(root.resolve(id))) {
      for (Path file : files.toList().reversed()) {
        Files.deleteIfExists(file);
      }
    }
  }

  /** Reads only the start of each log. */
  public List<Summary> list() {
    return ids().map(this::summary).toList();
  }

  /** The ids, by when each log was last written. */
  public List<String> latestFirst() {
    return ids()
        .map(id -> Map.entry(id, log(id).toFile().lastModified()))
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  public Wording wording(String id) {
    return new Wording(id, log(id));
  }

  private Stream<String> ids() {
    return Stream.of(requireNonNullElse(root.toFile().list(), new String[0]))
        .filter(ID.asMatchPredicate())
        .filter(id -> Files.isRegularFile(log(id)));
  }

  public Summary summary(String id) {
    About about = about(id);
    String folder = about.folder();
    String title = "";
    Worktree worktree = null;
    try (var reader = new LogReader(new FileInputStream(log(id).toFile()))) {
      for (var entry = reader.next(); entry.isPresent() && title.isEmpty(); entry = reader.next()) {
        switch (entry.get().event()) {
          case Stored.Created created -> {
            folder = created.folder();
            worktree = created.worktree();
          }
          case Stored.UserSaid said -> title = title(said.text());
          default -> {}
        }
      }
    } catch (IOException _) {
      title = "Cannot be read"; // Opening it says why.
    }
    return new Summary(
        id,
        folder,
        about.name(title),
        Instant.ofEpochMilli(log(id).toFile().lastModified()),
        Summary.Activity.IDLE,
        0,
        about.archived(),
        worktree);
  }

  /** The last entries of a log that is long enough to keep a reader waiting, or else none. */
  public List<Entry> ending(String id) throws IOException {
    require(id);
    List<Entry> entries = new ArrayList<>();
    long length = Files.size(log(id));
    if (length > 2 * ENDING) {
      try (var file = new FileInputStream(log(id).toFile());
          var reader = new LogReader(file)) {
        file.skipNBytes(length - ENDING); // The line that this cuts counts as damaged.
        for (var entry = reader.next(); entry.isPresent(); entry = reader.next()) {
          entries.add(entry.get());
        }
      }
    }
    return entries;
  }

  /** Notes that a conversation's jobs still run, which its log does not say while they do. */
  public void noteAlive(String id) throws IOException {
    Files.writeString(alive(id), Instant.now().toString());
  }

  /** The time of the last {@link #noteAlive}, unless the log's last event is later. */
  public Instant lastAlive(String id, Instant lastEvent) {
    try {
      Instant noted = Instant.parse(Files.readString(alive(id)));
      return noted.isAfter(lastEvent) ? noted : lastEvent;
    } catch (IOException | DateTimeParseException _) {
      return lastEvent;
    }
  }

  private Path alive(String id) {
    return log(id).resolveSibling("alive");
  }

  /** The folder for a conversation's job logs. */
  public Path jobs(String id) {
    return root.resolve(id).resolve("jobs");
  }

  private Path log(SubagentId id) {
    return log(id.conversation() + "/subagents/" + id.job());
  }

  private Path log(String id) {
    return root.resolve(id).resolve("log.jsonl");
  }

  /** A job's log, by the name that its {@link JobEvent.JobStarted} gives. */
  public Path jobLog(String name) {
    return root.resolve(name);
  }
}
