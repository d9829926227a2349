package belay.app.ui.remote;

import belay.app.remote.ssh.Host;
import belay.app.remote.ssh.OpenSsh;
import belay.app.ui.look.Actions;
import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.desk.Desk;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Scene;

/** The machines that the window can show: this computer, and those reached over SSH. */
public final class Machines extends Watched {
  /** The window around them. */
  public interface Screen {
    /** Makes the view of a machine that was just reached. */
    Desk add(Remote remote);

    /** Lets go of it. Its work goes on. */
    void remove(Host host);

    /** Empty stands for this computer. */
    void show(Optional<Host> machine);

    /** The one on show, likewise. */
    Optional<Host> machine();

    /** Absent for a machine that has not been reached. */
    Optional<Actions> view(Optional<Host> machine);
  }

  private final OpenSsh ssh;
  private final Kept<Visited> visited;
  private final Scene scene;
  private final Screen screen;

  public Machines(OpenSsh ssh, Kept<Visited> visited, Scene scene, Screen screen) {
    this.ssh = ssh;
    this.visited = visited;
    this.scene = scene;
    this.screen = screen;
  }

  /** Once this computer is on show, perhaps goes on to the machine that was when Belay quit. */
  public void begin(boolean toLast) {
    desk(Optional.empty()).ifPresent(desk -> desk.onChange(this::changed));
    Optional<Host> last = Optional.ofNullable(visited.get().shown()).map(Host::new);
    if (toLast && last.isPresent()) {
      goTo(last);
    }
  }

  /** The latest first. */
  List<Host> hosts() {
    return visited.get().hosts().stream().map(Host::new).toList();
  }

  /** Empty for this computer. */
  Optional<Host> shown() {
    return screen.machine();
  }

  Optional<Desk> desk(Optional<Host> machine) {
    return screen.view(machine).map(Actions::desk);
  }

  private boolean isReached(Host host) {
    return screen.view(Optional.of(host)).isPresent();
  }

  /** Asks for a host, and then for a folder on it. */
  void openFolder() {
    picker(
            host -> {
              Actions view = screen.view(Optional.of(host)).orElseThrow();
              view.desk().startNew();
              view.site().chooseFolder(view.desk().current(), scene);
            })
        .showOver(scene);
  }

  void goTo(Optional<Host> machine) {
    if (screen.view(machine).isPresent()) {
      screen.show(machine);
    } else {
      HostPicker picker = picker(_ -> {});
      picker.showOver(scene);
      picker.choose(machine.orElseThrow().name());
    }
  }

  private HostPicker picker(Consumer<Host> then) {
    return new HostPicker(
        ssh,
        hosts(),
        this::isReached,
        remote -> screen.add(remote).onChange(this::changed),
        host -> {
          screen.show(Optional.of(host));
          then.accept(host);
        });
  }

  /** Says that the window has put something on show, in the place of this machine. */
  public void cameFrom(Optional<Host> before) {
    if (!before.equals(shown())) {
      visited.change(it -> shown().map(it::at).orElseGet(it::atHome));
    }
    changed();
  }

  void disconnect(Host host) {
    screen.remove(host);
    screen.show(Optional.empty());
    visited.change(it -> it.without(host));
    changed();
  }
}
