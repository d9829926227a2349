package belay.core.process.linux;

import belay.core.process.Boundary;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sockets of the user's services, which a read-only mount would still let anyone connect to.
 */
final class UnixSockets {
  /** A listening socket has this flag, and one with a name in the file system a path. */
  private static final Pattern LISTENING =
      Pattern.compile("(?m)^\\S+ \\S+ \\S+ 00010000 \\S+ \\S+ +\\d+ (/.*)$");

  /** Hidden whether or not this network namespace lists it. */
  private static final String DOCKER = "/run/docker.sock";

  /** These are hidden whole, and so with the sockets that open later. */
  private static final List<String> FOLDERS =
      List.of(
          "/run/podman",
          "/run/containerd",
          "/run/dbus",
          "/run/user",
          "/run/WSL",
          "/mnt/wslg/runtime-dir",
          "/tmp/.X11-unix");

  /** These only look names up. */
  private static final List<String> RESOLVERS =
      List.of("/run/nscd", "/run/systemd/resolve", "/run/systemd/userdb", "/var/lib/sss/pipes/nss");

  private UnixSockets() {}

  static List<Path> folders(Boundary boundary) {
    return toHide(FOLDERS.stream(), boundary);
  }

  /** Any of them may be gone a moment later. */
  static List<Path> listening(Boundary boundary) {
    Stream<String> listed =
        LISTENING
            .matcher(Proc.read((int) ProcessHandle.current().pid(), "net/unix"))
            .results()
            .map(row -> row.group(1));
    return toHide(Stream.concat(Stream.of(DOCKER), listed), boundary);
  }

  private static List<Path> toHide(Stream<String> paths, Boundary boundary) {
    return paths
        .flatMap(UnixSockets::real)
        .distinct()
        .filter(
            path ->
                !path.startsWith(boundary.project())
                    && boundary.accessTo(path) != Boundary.Access.NONE)
        .filter(
            path ->
                RESOLVERS.stream().noneMatch(path::startsWith)
                    || (!boundary.network() && path.startsWith("/run/systemd/resolve")))
        .toList();
  }

  private static Stream<Path> real(String path) {
    try {
      return Stream.of(Path.of(path).toRealPath());
    } catch (IOException | InvalidPathException _) {
      return Stream.empty(); // Gone, or out of the user's reach anyway.
    }
  }
}
