package belay.core.process.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.process.Command;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;

/** A program that plays a part. One that stays leaves its id in a file named after the part. */
final class Actor {
  private static final int DETACHED = 8;
  private static final int NEW_GROUP = 0x200;
  private static final int BREAKAWAY = 0x100_0000;
  private static final int OWN_CONSOLE = 0x800_0000;

  private Actor() {}

  /** The command line for a part. */
  static String playing(String part) {
    return "\"%s\" -XX:-PrintWarnings -XX:+UseSerialGC -XX:TieredStopAtLevel=1 %s %s %s"
        .formatted(
            Path.of(System.getProperty("java.home"), "bin", "java.exe"),
            "--enable-native-access=ALL-UNNAMED",
            Actor.class.getName(),
            part);
  }

  public static void main(String[] part) throws Exception {
    switch (part[0]) {
      case "stay" -> stay(part[1]);
      case "shapes" -> {
        start("stay detached", DETACHED | NEW_GROUP);
        start("stay console", OWN_CONSOLE);
        start("leave orphan", 0);
        start("respawn", DETACHED);
        if (!start("stay breakaway", BREAKAWAY)) {
          start("stay breakaway", 0);
        }
        Win32.kernel("SetConsoleCtrlHandler").call(0, 1);
        stay("deaf");
      }
      case "leave" -> start("stay " + part[1], DETACHED);
      case "respawn" -> {
        announce("respawner");
        start("respawn", DETACHED);
      }
      case "tidy" -> {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("tidied")));
        stay("tidy");
      }
      case "linger" -> {
        while (!Files.exists(Path.of("go"))) {
          Thread.sleep(20);
        }
        System.out.print("late\n".repeat(100_000));
      }
      case "write" -> {
        for (byte each : HexFormat.of().parseHex(part[1])) {
          System.out.write(each);
          System.out.flush();
        }
      }
      case "describe" -> {
        String facts = System.getenv("Greeting") + " " + System.in.read() + " " + here();
        System.out.write(facts.getBytes(UTF_8));
        System.out.flush();
      }
      case "relay" -> {
        System.err.print(String.join("|", part));
        System.in.transferTo(System.out);
        System.out.flush();
      }
      case "greet" -> greet();
      case "listen" -> {
        var family =
            part[1].contains(":") ? StandardProtocolFamily.INET6 : StandardProtocolFamily.INET;
        try (var server = ServerSocketChannel.open(family)) {
          server.bind(new InetSocketAddress(InetAddress.ofLiteral(part[1]), 0));
          System.out.println(server.socket().getLocalPort());
          stay("server");
        }
      }
      case "belay" -> {
        new WindowsLauncher(new Batch(), Map.of())
            .start(new Command(playing("shapes"), here(), System.getenv(), false, Path.of("own")));
        stay("belay");
      }
      default -> throw new IllegalArgumentException(part[0]);
    }
  }

  /** Opens its terminal by name, because Wine 8 does not make that the standard streams. */
  private static void greet() throws IOException {
    try (var arena = Arena.ofConfined();
        Handle keys = console(arena, "CONIN$");
        Handle screen = console(arena, "CONOUT$")) {
      long count = arena.allocate(JAVA_INT).address();
      MemorySegment name = arena.allocate(64);
      Win32 write = Win32.kernel("WriteConsoleW");
      write.require(screen.value, Win32.wide(arena, "Name?"), 5, count);
      Win32.kernel("ReadConsoleW").require(keys.value, name.address(), 30, count);
      String greeting = "hello-" + name.getString(0, UTF_16LE);
      write.require(screen.value, Win32.wide(arena, greeting), greeting.length(), count);
    }
  }

  private static Handle console(Arena arena, String name) throws IOException {
    return Win32.kernel("CreateFileW").open(Win32.wide(arena, name), 0xc000_0000L, 3, 0, 3);
  }

  private static Path here() {
    return Path.of("").toAbsolutePath();
  }

  private static void announce(String name) throws IOException {
    Files.writeString(Path.of(name + "-" + ProcessHandle.current().pid() + ".pid"), "");
  }

  private static void stay(String name) throws Exception {
    announce(name);
    Thread.sleep(300_000);
  }

  private static boolean start(String part, int flags) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment startup = arena.allocate(104, 8);
      startup.set(JAVA_INT, 0, 104);
      long line = Win32.wide(arena, playing(part));
      long started = arena.allocate(24, 8).address();
      return Win32.kernel("CreateProcessW")
              .call(0, line, 0, 0, 0, flags, 0, 0, startup.address(), started)
          != 0;
    }
  }
}
