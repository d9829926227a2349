package belay.core.process.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.posix.Kernel;
import belay.core.protocol.Member;
import belay.core.protocol.Words;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code /proc}, where any file may vanish at any moment. */
final class Proc {
  private static final Pattern LOCKS = Pattern.compile("Max file locks +(\\w+) +(\\w+)");
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");

  // A field of stat, counted from the one after the name.
  private static final int PARENT = 1;

  private Proc() {}

  /** With no descriptor free it waits for one, since an empty list would read as "none left". */
  private static String[] list() {
    String[] names = new File("/proc").list();
    while (names == null) {
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      names = new File("/proc").list();
    }
    return names;
  }

  static int[] pids() {
    return Stream.of(list())
        .filter(name -> Character.isDigit(name.charAt(0)))
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  /** Soft and hard, with -1 for unlimited; none if the process is gone. */
  static long[] lockLimits(int pid) {
    Matcher row = LOCKS.matcher(read(pid, "limits"));
    return row.find() ? new long[] {limit(row.group(1)), limit(row.group(2))} : new long[0];
  }

  private static long limit(String text) {
    return text.equals("unlimited") ? -1 : Long.parseUnsignedLong(text);
  }

  static Optional<Member> describe(int pid) {
    String[] stat = stat(pid);
    if (stat.length <= PARENT) {
      return Optional.empty();
    }
    String arguments = read(pid, "cmdline").replace('\0', ' ');
    String command =
        Words.headline(arguments.isBlank() ? read(pid, "comm") : arguments, Kernel.COMMAND_LENGTH);
    Matcher resident = RESIDENT.matcher(read(pid, "status"));
    long memory = resident.find() ? Long.parseLong(resident.group(1)) * 1024 : 0;
    return Optional.of(new Member(pid, Long.parseLong(stat[PARENT]), command, memory));
  }

  /** The name comes in brackets and may itself hold any character. */
  private static String[] stat(int pid) {
    String line = read(pid, "stat");
    return line.substring(line.lastIndexOf(')') + 1).strip().split(" ");
  }

  /** Zero if this kernel does not tell. */
  static int kernelNumber(String name) {
    String digits = read("sys/kernel/" + name).strip();
    return digits.isEmpty() ? 0 : Integer.parseInt(digits);
  }

  /** Empty if the process is gone or not ours to read. */
  static String read(int pid, String name) {
    return read(pid + "/" + name);
  }

  private static String read(String path) {
    try (var file = new FileInputStream("/proc/" + path)) {
      return new String(file.readAllBytes(), UTF_8);
    } catch (IOException _) {
      return "";
    }
  }
}
