package belay.app.instance;

import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/** The right to be the user's one window. */
public final class Instance implements AutoCloseable {
  private static final Duration RETRY = Duration.ofMillis(100);

  private final Seat seat;

  private Instance(Seat seat) {
    this.seat = seat;
  }

  /**
   * Becomes the one instance, or else hands the launch to the one that is running and returns none.
   * Blocks for as long as that one is quitting.
   *
   * @param patience how long the running one may stay silent before this launch is refused
   */
  public static Optional<Instance> claim(Path data, Launch launch, Duration patience)
      throws InterruptedException {
    Path folder = data.toAbsolutePath().resolve("instance");
    try {
      return claimIn(folder, launch, patience);
    } catch (IOException e) {
      throw new Refusal("Cannot start, because " + folder + " cannot be used: " + e + ".", e);
    }
  }

  private static Optional<Instance> claimIn(Path folder, Launch launch, Duration patience)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(patience);
    while (true) {
      Optional<Seat> seat = Seat.take(folder);
      if (seat.isPresent()) {
        return seat.map(Instance::new);
      }
      if (Instant.now().isAfter(deadline)) {
        throw new Refusal(
            "Belay is already running, as process "
                + Seat.holder(folder)
                + ", but does not answer. Wait for it, or end that process and its jobs with it.");
      }
      switch (new Door(folder).knock(launch, patience)) {
        case SHOWN -> {
          return Optional.empty();
        }
        case QUITTING -> deadline = Instant.now().plus(patience);
        case NONE -> {}
      }
      Thread.sleep(RETRY);
    }
  }

  /**
   * Passes later launches to the window, those that have been waiting too, each on its own thread.
   *
   * @param window returns true once it has shown itself, or false if it is quitting
   */
  public void serve(Predicate<Launch> window) {
    seat.answer(caller -> Door.answer(caller, window));
  }

  @Override
  public void close() {
    seat.close();
  }
}
