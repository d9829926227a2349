package belay.app.cli;

import belay.app.support.Belay;
import belay.app.support.ChatServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** {@code belay run} in a child JVM, against a scripted server. */
abstract class RunFixture {
  @TempDir Path scratch;
  @AutoClose final ChatServer server = new ChatServer();
  @AutoClose Belay belay;

  @BeforeEach
  void makeHome() throws IOException {
    belay = new Belay(scratch, Belay.launcher());
  }

  Belay.Result run(String... arguments) throws IOException, InterruptedException {
    return belay.run(onServer(arguments));
  }

  String[] onServer(String... arguments) {
    return Stream.concat(
            Stream.of("run", "--base-url", server.baseUrl(), "--model", "m"), Stream.of(arguments))
        .toArray(String[]::new);
  }

  String lastTold() {
    return server.requests().getLast().last();
  }
}
