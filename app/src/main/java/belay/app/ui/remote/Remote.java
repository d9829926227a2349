package belay.app.ui.remote;

import belay.app.remote.Dial;
import belay.app.remote.Link;
import belay.app.remote.ssh.Host;
import belay.app.remote.ssh.Machine;

/** A machine that the window has reached, and the link to its engine. */
public record Remote(Machine machine, Link link) {
  Remote(Machine machine, Dial.Reached line) {
    this(machine, new Link(machine.host().name(), line, machine::dial));
  }

  public Host host() {
    return machine.host();
  }
}
