package belay.core.checkpoint.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import belay.core.files.Sha256;
import belay.core.storage.PrivateFiles;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Compressed contents, each named by its hash. Any number of threads and processes may write. */
public final class Blobs {
  /** A blob is gone, or is not what its name says. */
  public static final class Lost extends IOException {
    Lost() {
      super("its saved copy is lost");
    }
  }

  private static final int NAME_BYTES = 20;
  private static final int BUFFER = 16 << 10;

  private final Path root;
  private final AtomicLong written = new AtomicLong();

  Blobs(Path root) {
    this.root = root;
  }

  public static String hash(byte[] bytes) {
    return Sha256.hex(bytes).substring(0, 2 * NAME_BYTES);
  }

  public String put(byte[] bytes) throws IOException {
    String name = hash(bytes);
    Path file = file(name);
    // A power cut can leave a file empty. A new time keeps a sweep from taking it just now.
    if (file.toFile().length() > 0 && file.toFile().setLastModified(System.currentTimeMillis())) {
      return name;
    }
    Path draft = folderOf(file).resolve("draft" + ThreadLocalRandom.current().nextLong());
    var deflater = new Deflater(Deflater.BEST_SPEED);
    try {
      try (var out = new DeflaterOutputStream(Files.newOutputStream(draft), deflater, BUFFER)) {
        out.write(bytes);
      }
      written.addAndGet(deflater.getBytesWritten());
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failure) {
      Files.deleteIfExists(draft);
      throw failure;
    } finally {
      deflater.end(); // It has no close() in Java 24, which the tests under Wine run on.
    }
    return name;
  }

  public byte[] get(String name) throws IOException {
    try (var in =
        new InflaterInputStream(new ByteArrayInputStream(Files.readAllBytes(file(name))))) {
      byte[] bytes = in.readAllBytes();
      if (hash(bytes).equals(name)) {
        return bytes;
      }
    } catch (NoSuchFileException | ZipException | EOFException _) {
      // As good as a wrong hash.
    }
    Files.deleteIfExists(file(name));
    throw new Lost();
  }

  /** Keeps a link as a link, since a path made from text would lose a trailing slash. */
  String putLink(Path target) throws IOException {
    String name = hash(("link to " + target).getBytes(UTF_8)) + "-link";
    try {
      folderOf(file(name));
      Files.createSymbolicLink(file(name), target);
    } catch (FileAlreadyExistsException _) {
      // Its name says that it is the same.
    }
    return name;
  }

  public Path getLink(String name) throws IOException {
    if (!Files.exists(file(name), NOFOLLOW_LINKS)) {
      throw new Lost();
    }
    return Files.readSymbolicLink(file(name));
  }

  /** Blocks until the blob would outlast a power cut. */
  public void sync(String name) throws IOException {
    try (var channel = FileChannel.open(file(name), StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  /** How many bytes this process has added. */
  long written() {
    return written.get();
  }

  Path root() {
    return root;
  }

  Path file(String name) {
    return root.resolve(name.substring(0, 2)).resolve(name);
  }

  private static Path folderOf(Path file) throws IOException {
    Path folder = requireNonNull(file.getParent());
    return Files.isDirectory(folder) ? folder : PrivateFiles.createFolder(folder);
  }
}
