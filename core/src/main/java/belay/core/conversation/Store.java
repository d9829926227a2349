package belay.core.conversation;

import belay.core.files.FileTrees;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Summary;
import belay.core.protocol.Worktree;
import belay.core.secret.Secrets;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All conversations on disk, each in a folder of its own. */
public final class Store {
  private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

  private final Path root;
  private final Secrets secrets;

  public Store(Path root, Secrets secrets) {
    this.root = root;
    this.secrets = secrets;
  }

  /** It need not exist. */
  public ConversationFolder folder(String id) {
    return new ConversationFolder(id, root.resolve(id), secrets);
  }

  /** The journal is claimed. */
  public Journal create(Path project, @Nullable Worktree worktree) throws IOException {
    ConversationFolder folder = newFolder(new About(project.toString(), "", "", false));
    Journal journal = folder.journal();
    folder.begin(journal, project, worktree);
    return journal;
  }

  /** A claimed journal with these entries, and its own name for each of their jobs' logs. */
  public Journal copy(Journal from, List<Entry> entries, About about) throws IOException {
    ConversationFolder folder = newFolder(about);
    Journal journal = folder.journal();
    journal.claim();
    try {
      new JobFiles(this, folder(from.id()), folder).copy(entries);
    } catch (IOException failure) {
      journal.close();
      folder.delete();
      throw failure;
    }
    entries.forEach(entry -> journal.record(moved(entry, from.id(), journal.id())));
    return journal;
  }

  private static Entry moved(Entry entry, String from, String to) {
    if (!(entry.event() instanceof JobEvent.JobStarted job)) {
      return entry;
    }
    String log = job.log().replace(from, to);
    return new Entry(
        entry.seq(),
        entry.at(),
        new JobEvent.JobStarted(job.job(), job.spec(), job.began(), log, job.owner()));
  }

  private ConversationFolder newFolder(About about) throws IOException {
    String tag = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
    ConversationFolder folder = folder(STAMP.format(Instant.now()) + "-" + tag);
    PrivateFiles.createFolder(folder.jobs());
    folder.describe(_ -> about);
    return folder;
  }

  /** The folder of a conversation that a client has named. Fails unless there is one. */
  public ConversationFolder find(String id) throws IOException {
    if (!isKnown(id)) {
      throw new IOException("there is none with that id");
    }
    return folder(id);
  }

  private boolean isKnown(String id) {
    return ID.matcher(id).matches() && folder(id).exists();
  }

  /** Reads only the start of each log. */
  public List<Summary> list() {
    return ids().map(id -> folder(id).summary()).toList();
  }

  /** The ids, by when each log was last written. */
  public List<String> latestFirst() {
    return ids()
        .map(id -> Map.entry(id, folder(id).lastWritten()))
        .sorted(Map.Entry.<String, Instant>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private Stream<String> ids() {
    return FileTrees.names(root).filter(this::isKnown);
  }

  /** A job's log, by the name that its {@link JobEvent.JobStarted} gives. */
  public Path jobLog(String name) {
    return root.resolve(name);
  }
}
