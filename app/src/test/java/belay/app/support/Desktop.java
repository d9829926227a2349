package belay.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.stream.Stream;

/** An X server of the test's own, for a window in another process. */
public record Desktop(Process server, String display) implements AutoCloseable {
  /** Skips the calling test unless Xvfb and xdotool are installed. */
  public static Desktop start() {
    try {
      new ProcessBuilder("xdotool", "version").start().onExit().join();
      Process server =
          new ProcessBuilder("Xvfb -displayfd 1 -noreset -screen 0 1280x800x24".split(" "))
              .redirectError(Redirect.DISCARD)
              .start();
      return new Desktop(server, ":" + server.inputReader().readLine());
    } catch (IOException e) {
      return abort("No X server: " + e.getMessage());
    }
  }

  /** Returns what it printed. */
  public String xdotool(String... arguments) throws IOException, InterruptedException {
    var command = Stream.concat(Stream.of("timeout", "60", "xdotool"), Stream.of(arguments));
    var builder = new ProcessBuilder(command.toList()).redirectErrorStream(true);
    builder.environment().put("DISPLAY", display);
    Process process = builder.start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed.strip();
  }

  @Override
  public void close() {
    server.destroy();
  }
}
