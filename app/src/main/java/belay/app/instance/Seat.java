package belay.app.instance;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place that one process holds and others call on: a lock on a file, which the system takes back
 * however that process ends, and a socket, in a folder that only the user can enter.
 */
public final class Seat implements AutoCloseable {
  /** The limit is 104 bytes on macOS and 108 elsewhere. */
  private static final int LONGEST_ADDRESS = 100;

  private interface Use<T> {
    T at(UnixDomainSocketAddress address) throws IOException;
  }

  private final Path socket;
  private final @Nullable Object identity;
  private final FileChannel lock;
  private final ServerSocketChannel server;

  private Seat(Path folder, FileChannel lock, ServerSocketChannel server) throws IOException {
    socket = folder.resolve("socket");
    identity = identity();
    this.lock = lock;
    this.server = server;
  }

  /** Empty if another process holds it. */
  public static Optional<Seat> take(Path folder) throws IOException {
    Path file = PrivateFiles.createFolder(folder).resolve("lock");
    FileChannel lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      return Optional.empty();
    }
    Files.writeString(folder.resolve("pid"), Long.toString(ProcessHandle.current().pid()));
    Files.deleteIfExists(folder.resolve("socket")); // A holder that was killed leaves one.
    return Optional.of(
        new Seat(
            folder,
            lock,
            reach(folder, at -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(at))));
  }

  public static SocketChannel call(Path folder) throws IOException {
    return reach(folder, SocketChannel::open);
  }

  /** The id of the process that took it last. */
  public static String holder(Path folder) throws IOException {
    return Files.readString(folder.resolve("pid"));
  }

  /** False once its socket has been deleted, or replaced by that of another process. */
  public boolean canBeCalled() {
    try {
      return Objects.equals(identity, identity());
    } catch (IOException _) {
      return false;
    }
  }

  private @Nullable Object identity() throws IOException {
    return Files.readAttributes(socket, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
        .fileKey();
  }

  /** Passes on each caller, those that have been waiting too, on a thread of its own. */
  public void answer(Consumer<SocketChannel> callers) {
    Thread.startVirtualThread(
        () -> {
          try {
            while (true) {
              SocketChannel caller = server.accept();
              Thread.startVirtualThread(() -> callers.accept(caller));
            }
          } catch (IOException _) {
            // The seat was given up.
          }
        });
  }

  /** A path too long for an address is reached through a link that lasts for this one call. */
  private static <T> T reach(Path folder, Use<T> use) throws IOException {
    Path socket = folder.resolve("socket");
    if (socket.toString().getBytes(UTF_8).length <= LONGEST_ADDRESS) {
      return use.at(UnixDomainSocketAddress.of(socket));
    }
    Path scratch = Files.createTempDirectory("belay");
    Path link = scratch.resolve("to");
    try {
      Files.createSymbolicLink(link, folder);
      return use.at(UnixDomainSocketAddress.of(link.resolve("socket")));
    } finally {
      Files.deleteIfExists(link);
      Files.delete(scratch);
    }
  }

  @Override
  public void close() {
    try (lock) {
      server.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
