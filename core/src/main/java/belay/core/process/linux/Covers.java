package belay.core.process.linux;

import static belay.core.process.linux.LinuxKernel.O_CLOEXEC;

import belay.core.process.Boundary;
import belay.core.process.posix.CFunction;
import belay.core.process.posix.Descriptors;
import belay.core.process.posix.InnerGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mounts {@code /dev/null} over each listening socket in a sandbox whose command has yet to begin.
 *
 * <p>Bubblewrap is not asked to, because it creates any mount point that is missing: if a service
 * had just removed its socket, it would fail, or leave a file in the socket's place. A mount onto a
 * descriptor creates nothing.
 */
record Covers(InnerGate gate, Boundary boundary) {
  private static final CFunction OPEN = CFunction.named("open");
  private static final CFunction IOCTL = CFunction.named("ioctl");
  private static final CFunction SETNS = CFunction.named("setns");
  private static final CFunction FCHDIR = CFunction.named("fchdir");
  private static final CFunction MOUNT = CFunction.named("mount");
  private static final int O_PATH = 0x200000 | O_CLOEXEC;
  private static final int NS_GET_USERNS = 0xb701;
  private static final int MS_BIND = 0x1000;
  private static final int S_IFMT = 0xf000;
  private static final int S_IFSOCK = 0xc000;

  /** {@code ENOENT}, {@code EACCES} and {@code ENOTDIR}, which the command would meet as well. */
  private static final Set<Integer> OUT_OF_REACH = Set.of(-2, -13, -20);

  private static final Pattern FIRST_PROCESS = Pattern.compile("\"child-pid\": *(\\d+)");

  /** Blocks until the sandbox stands. The command begins only if this succeeds. */
  void putOn() throws IOException {
    try (gate) {
      List<Path> sockets = UnixSockets.listening(boundary);
      Optional<String> report = gate.awaitArrival();
      if (report.isPresent()) {
        Matcher first = FIRST_PROCESS.matcher(report.get());
        if (!first.find()) {
          throw new IOException("bubblewrap did not name its process");
        }
        if (!sockets.isEmpty()) {
          cover(sockets, "/proc/" + first.group(1));
        }
        gate.open();
      }
    }
  }

  private static void cover(List<Path> sockets, String process) throws IOException {
    String root = process + "/root";
    try (var open = new Descriptors();
        var errand = new Errand()) {
      enter(process, errand, open);
      // Linux mounts this in no namespace but the sandbox's, so failing to enter does no harm.
      long cover =
          errand.text(link(open.add(OPEN.require(errand.text(root + "/dev/null"), O_PATH))));
      Map<Path, Object> found = new HashMap<>();
      for (Path socket : sockets) {
        int target = OPEN.call(errand.text(root + socket), O_PATH);
        if (target < 0 && !OUT_OF_REACH.contains(target)) {
          throw new IOException(socket + " cannot be opened (error " + -target + ")");
        }
        Optional<Object> identity =
            target < 0 ? Optional.empty() : identify("/proc/" + link(open.add(target)));
        if (identity.isPresent()) {
          found.put(socket, identity.get());
          errand.add(MOUNT, cover, errand.text(link(target)), 0, MS_BIND, 0);
        }
      }
      errand.run();
      // While its descriptor is open, no later socket can take the identity of one that was found.
      for (var socket : found.entrySet()) {
        if (identify(root + socket.getKey()).filter(socket.getValue()::equals).isPresent()) {
          throw new IOException("the system refused to hide " + socket.getKey());
        }
      }
    }
  }

  /** The errand ends up in Belay's {@code /proc}, as the sandbox's own would not show it. */
  private static void enter(String process, Errand errand, Descriptors open) throws IOException {
    int mounts = open.add(OPEN.require(errand.text(process + "/ns/mnt"), O_CLOEXEC));
    errand.add(SETNS, open.add(IOCTL.require(mounts, NS_GET_USERNS)), 0);
    errand.add(SETNS, mounts, 0);
    errand.add(FCHDIR, open.add(OPEN.require(errand.text("/proc"), O_PATH)));
  }

  private static String link(int descriptor) {
    return "self/fd/" + descriptor;
  }

  /** Empty unless a socket is there. */
  private static Optional<Object> identify(String path) {
    try {
      Map<String, Object> facts = Files.readAttributes(Path.of(path), "unix:mode,fileKey");
      return facts.get("mode") instanceof Integer mode && (mode & S_IFMT) == S_IFSOCK
          ? Optional.ofNullable(facts.get("fileKey"))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
