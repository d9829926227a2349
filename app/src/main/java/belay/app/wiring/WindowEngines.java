package belay.app.wiring;

import belay.app.demo.Demo;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Home;
import belay.app.settings.Release;
import belay.app.ui.Engines;

/** The window's own engines run in this process. */
public record WindowEngines(Home home, OpenSsh ssh) implements Engines {
  public WindowEngines(Home home) {
    this(home, OpenSsh.ofUser(Release.version()));
  }

  @Override
  public Running start() {
    return running(Backend.real(home));
  }

  @Override
  public Running start(Demo demo) {
    return running(Backend.demo(demo));
  }

  private static Running running(Backend backend) {
    return new Running(backend::connect, backend::close);
  }
}
