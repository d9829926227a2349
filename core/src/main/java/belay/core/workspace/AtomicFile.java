package belay.core.workspace;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Gives a file new bytes, and keeps its mode, owner and hard links. Whatever fails, and whenever,
 * its path has all of the old bytes or all of the new.
 */
public final class AtomicFile {
  /** The last look before a file is replaced. It throws to leave the file alone. */
  public interface Guard {
    void check() throws IOException;
  }

  private static final Pattern SPARE = Pattern.compile("\\.belay-[0-9a-f]{16}");

  private AtomicFile() {}

  /** Creates the file and its folders if need be. The path is real: a link there is refused. */
  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, bytes, () -> {});
  }

  public static void write(Path file, byte[] bytes, Guard guard) throws IOException {
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (exists && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException("it is not a regular file");
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Path draft = spareName(file);
    Path original = spareName(file);
    try {
      if (exists) {
        Files.copy(file, draft, COPY_ATTRIBUTES);
      }
      fill(draft, bytes);
      guard.check();
      if (exists && holdOriginal(file, draft, original)) {
        byte[] old = Files.readAllBytes(original);
        Files.move(draft, file, ATOMIC_MOVE);
        refill(original, old, bytes, file);
      } else {
        Files.move(draft, file, ATOMIC_MOVE);
      }
    } finally {
      Files.deleteIfExists(draft);
      Files.deleteIfExists(original);
    }
  }

  /** Puts a copy of a file or link, with its own attributes, in the place of another. */
  public static void copyOver(Path source, Path file) throws IOException {
    Path draft = spareName(file);
    try {
      Files.move(
          Files.copy(source, draft, LinkOption.NOFOLLOW_LINKS, COPY_ATTRIBUTES), file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Gives the file a second name, unless the draft can simply take its place. */
  private static boolean holdOriginal(Path file, Path draft, Path original) throws IOException {
    String identity = "unix:nlink,uid,gid,mode";
    if (isUnix(file)
        && Files.readAttributes(file, identity).equals(Files.readAttributes(draft, identity))) {
      return false;
    }
    try {
      Files.createLink(original, file);
      return true;
    } catch (IOException failure) {
      // Java cannot count links on Windows, where this says that the volume has none.
      if (isUnix(file)) {
        throw failure;
      }
      return false;
    }
  }

  /** Rewrites the original while the draft stands in for it, then gives it its name back. */
  private static void refill(Path original, byte[] old, byte[] bytes, Path file)
      throws IOException {
    try {
      fill(original, bytes);
    } catch (IOException failure) {
      // The old bytes fit into the space that the file still has.
      fill(original, old);
      Files.move(original, file, ATOMIC_MOVE);
      throw failure;
    }
    Files.move(original, file, ATOMIC_MOVE);
  }

  private static void fill(Path file, byte[] bytes) throws IOException {
    try (var channel = FileChannel.open(file, CREATE, WRITE)) {
      Object mode = isUnix(file) ? Files.getAttribute(file, "unix:mode") : null;
      for (var rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
        channel.write(rest);
      }
      channel.truncate(bytes.length).force(false);
      // Writing clears the set-user and set-group bits.
      if (mode != null && !mode.equals(Files.getAttribute(file, "unix:mode"))) {
        Files.setAttribute(file, "unix:mode", mode);
      }
    }
  }

  /** Whether the file has a mode and a count of links. */
  public static boolean isUnix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  private static Path spareName(Path file) {
    return file.resolveSibling(
        ".belay-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()));
  }

  /** Whether a file is one of those that stand beside another for the instant of a write. */
  public static boolean isSpare(String name) {
    return SPARE.matcher(name).matches();
  }
}
