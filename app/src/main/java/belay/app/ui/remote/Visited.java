package belay.app.ui.remote;

import belay.app.remote.ssh.Host;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The machines that the user works on.
 *
 * @param hosts the latest first
 * @param shown the one on show; absent for this computer
 */
public record Visited(List<String> hosts, @Nullable String shown) {
  public static final Visited NONE = new Visited(List.of(), null);

  public Visited {
    hosts = hosts.stream().map(Host::new).map(Host::name).toList();
  }

  Visited at(Host host) {
    return new Visited(
        Stream.concat(Stream.of(host.name()), hosts.stream()).distinct().toList(), host.name());
  }

  Visited atHome() {
    return new Visited(hosts, null);
  }

  Visited without(Host host) {
    return new Visited(hosts.stream().filter(it -> !it.equals(host.name())).toList(), null);
  }
}
