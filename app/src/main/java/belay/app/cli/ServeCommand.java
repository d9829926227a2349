package belay.app.cli;

import belay.app.instance.Seat;
import belay.app.remote.server.Relay;
import belay.app.remote.server.Server;
import belay.app.remote.wire.Wire;
import belay.app.settings.Home;
import belay.app.settings.Release;
import belay.app.wiring.Backend;
import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    header = "Host the engine for a window on another machine.",
    description = "The window starts it over SSH. It opens no network port.%n")
final class ServeCommand implements Callable<Integer> {
  private final Home home;

  @Option(
      names = "--idle",
      paramLabel = "TIME",
      description = "Exit after this long with no client and no work (default: 10m).")
  private Duration idle = Duration.ofMinutes(10);

  ServeCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() throws InterruptedException {
    // The engine comes first, so that nobody waits at the socket of one that cannot start.
    try (Backend backend = Backend.real(home)) {
      Path folder = Relay.seat(home.data(), Release.version());
      Optional<Seat> taken = Seat.take(folder);
      if (taken.isEmpty()) {
        System.err.println("Belay is serving already, as process " + Seat.holder(folder) + ".");
        return Exit.DONE;
      }
      try (Seat seat = taken.get()) {
        var server = new Server(backend::connect, Wire.BEAT);
        seat.answer(server::host);
        server.awaitIdle(idle, seat::canBeCalled);
      }
    } catch (IOException failure) {
      throw new Refusal("Cannot serve from " + home.data() + ": " + failure + ".", failure);
    }
    return Exit.DONE;
  }
}
