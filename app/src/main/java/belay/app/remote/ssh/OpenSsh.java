package belay.app.remote.ssh;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The user's SSH client.
 *
 * @param program {@code ssh}, with any options that go before Belay's
 * @param home the folder that has {@code .ssh} in it
 */
public record OpenSsh(List<String> program, Path home, Build build) {
  public static OpenSsh ofUser(String version) {
    Path image = Optional.ofNullable(System.getProperty("belay.image")).map(Path::of).orElse(null);
    return new OpenSsh(
        List.of("ssh"), Path.of(System.getProperty("user.home")), new Build(version, image));
  }

  /** Blocks. */
  public List<Host> hosts() {
    return SshConfig.hosts(home);
  }

  public Machine machine(Host host) {
    return new Machine(program, host, build);
  }
}
