package belay.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import belay.core.files.FileTrees;
import belay.core.protocol.Json;
import belay.core.secret.Secrets;
import belay.core.storage.PrivateFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Where the user's Belay processes post the commands that they run. Each has one sheet: a file with
 * a line for each command and then an empty one, locked for as long as the process lives. They take
 * turns to read and write, so of two that start a command at once, exactly one sees the other.
 *
 * <p>A board that cannot be used, as on a full disk, holds no command back. Needs the registry's
 * lock.
 */
final class Board implements AutoCloseable {
  private static final String TURN = "turn";

  /** Past any content, because Windows lets nobody else read what is locked. */
  private static final long LOCKED_BYTE = Integer.MAX_VALUE;

  /** A turn takes microseconds, unless its holder was suspended in it. */
  private static final int TRIES = 2000;

  private static final Duration BETWEEN_TRIES = Duration.ofMillis(1);

  private final Path folder;
  private final Secrets secrets;
  private final String name = ProcessHandle.current().pid() + "-" + System.nanoTime() + ".jsonl";

  /** By the job's log. */
  private final Map<Path, String> lines = new HashMap<>();

  private @Nullable FileChannel turn;
  private @Nullable FileChannel sheet;

  Board(Path folder, Secrets secrets) {
    this.folder = folder;
    this.secrets = secrets;
  }

  /** Posts a job, unless another process has posted a rival, which is then returned. */
  Optional<Posting> postUnless(Predicate<Posting> isRival, Path job, Posting posting) {
    String line = secrets.hideInJson(Json.MAPPER.writeValueAsString(posting)) + "\n";
    try (var _ = takeTurn()) {
      Optional<Posting> rival = others().stream().filter(isRival).findFirst();
      if (rival.isEmpty()) {
        lines.put(job, line);
        write();
      }
      return rival;
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  void remove(Path job) {
    if (lines.remove(job) != null) {
      try (var _ = takeTurn()) {
        write();
      } catch (IOException _) {
        withdraw(); // Or the job would seem to run on.
      }
    }
  }

  /** Null if the turn did not come. */
  private @Nullable FileLock takeTurn() throws IOException {
    if (turn == null) {
      turn = FileChannel.open(PrivateFiles.createFolder(folder).resolve(TURN), CREATE, WRITE);
    }
    FileLock lock = tryLock(turn);
    for (int tries = 0; lock == null && tries < TRIES; tries++) {
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
      lock = tryLock(turn);
    }
    return lock;
  }

  private void write() throws IOException {
    if (sheet == null) {
      sheet = FileChannel.open(folder.resolve(name), CREATE, WRITE);
      var _ = tryLock(sheet);
    }
    ByteBuffer text = ByteBuffer.wrap((String.join("", lines.values()) + "\n").getBytes(UTF_8));
    while (text.hasRemaining()) {
      sheet.write(text, text.position());
    }
  }

  private List<Posting> others() {
    return FileTrees.names(folder)
        .filter(other -> other.endsWith(".jsonl") && !other.equals(name))
        .flatMap(other -> read(folder.resolve(other)).stream())
        .toList();
  }

  /** A sheet that nobody has locked was left by a crash, and is thrown away. */
  private static List<Posting> read(Path file) {
    List<Posting> postings = new ArrayList<>();
    try (var other = FileChannel.open(file, READ, WRITE)) {
      if (tryLock(other) != null) {
        Files.delete(file);
        return postings;
      }
      // This reader is lenient: what earlier lines left past the empty one may split a character.
      var text = new BufferedReader(new InputStreamReader(Channels.newInputStream(other), UTF_8));
      for (String line = text.readLine(); line != null && !line.isEmpty(); line = text.readLine()) {
        postings.add(Json.MAPPER.readValue(line, Posting.class));
      }
    } catch (IOException | JacksonException _) {
      // Its process has just quit, or is another version of Belay.
    }
    return postings;
  }

  private static @Nullable FileLock tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock(LOCKED_BYTE, 1, false);
    } catch (OverlappingFileLockException _) {
      return null; // Held by another engine in this process.
    }
  }

  private void withdraw() {
    try (var _ = turn;
        var _ = sheet) {
      Files.deleteIfExists(folder.resolve(name));
    } catch (IOException _) {
      // Without its lock, the sheet counts for nothing.
    }
    turn = null;
    sheet = null;
  }

  @Override
  public void close() {
    lines.clear();
    withdraw();
  }
}
