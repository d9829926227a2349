package belay.app.wiring;

import belay.app.demo.Demo;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Home;
import belay.app.settings.Release;
import belay.app.ui.Engines;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The window's own engines run in this process. */
public final class WindowEngines implements Engines {
  private final Home home;
  private final OpenSsh ssh;
  private final Queue<CompletableFuture<Optional<Backend>>> ahead = new ConcurrentLinkedQueue<>();

  public WindowEngines(Home home, OpenSsh ssh) {
    this.home = home;
    this.ssh = ssh;
  }

  public WindowEngines(Home home) {
    this(home, OpenSsh.ofUser(Release.version()));
  }

  /** Starts the next engine beside the toolkit. If that fails, {@link #start()} will say why. */
  public void startAhead() {
    ahead.add(
        CompletableFuture.supplyAsync(
                () -> Optional.of(Backend.real(home)), Thread.ofPlatform().daemon()::start)
            .exceptionally(_ -> Optional.empty()));
  }

  @Override
  public OpenSsh ssh() {
    return ssh;
  }

  @Override
  public Running start() {
    return running(
        Optional.ofNullable(ahead.poll())
            .flatMap(CompletableFuture::join)
            .orElseGet(() -> Backend.real(home)));
  }

  @Override
  public Running start(Demo demo) {
    return running(Backend.demo(demo));
  }

  private static Running running(Backend backend) {
    return new Running(backend::connect, backend::close);
  }
}
