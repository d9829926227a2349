package belay.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.remote.server.Relay;
import belay.app.settings.Home;
import belay.app.settings.Release;
import belay.core.protocol.Refusal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What the window runs over SSH. Windows of all versions read its first line, so that is fixed. */
@Command(name = "attach", hidden = true)
final class AttachCommand implements Callable<Integer> {
  private final Home home;

  @Parameters(index = "0", description = "The command that starts this Belay.")
  private String program = "";

  @Parameters(index = "1", description = "The window's version.")
  private String version = "";

  AttachCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() throws InterruptedException {
    String own = Release.version();
    byte[] first = ("belay-version " + own + "\n").getBytes(UTF_8);
    try (var out = new FileOutputStream(FileDescriptor.out)) {
      if (!own.equals(version)) {
        out.write(first);
        return Exit.FAILED;
      }
      try (SocketChannel server = new Relay(Relay.seat(home.data(), own), program).reach()) {
        out.write(first);
        Relay.join(server, System.in, out);
      }
    } catch (IOException failure) {
      throw new Refusal("Cannot reach the server: " + failure + ".", failure);
    }
    return Exit.DONE;
  }
}
