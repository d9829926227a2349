package belay.app.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.app.instance.Seat;
import belay.app.remote.server.Relay;
import belay.app.settings.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.condition.OS;

/** A real sshd on loopback with throwaway keys. The account has a scratch home with Belay in it. */
public final class Sshd implements AutoCloseable {
  /** The name of the host in the client's config. */
  public static final String HOST = "box";

  private static final Path SSHD = Path.of("/usr/sbin/sshd");

  public final Cable cable;
  private final Path folder;
  private final Process daemon;

  public Sshd(Path scratch) throws IOException, InterruptedException {
    assumeTrue(OS.LINUX.isCurrentOs() && Files.isExecutable(SSHD), "needs OpenSSH's server");
    folder = Files.createDirectories(scratch.resolve("ssh")).toRealPath();
    for (String key : List.of("host", "user", "stranger")) {
      String file = folder.resolve(key).toString();
      new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", file)
          .start()
          .waitFor();
    }
    Files.createDirectories(project());
    Files.writeString(home().resolve(".bashrc"), "printf 'A login that chatters'\n");
    writeLauncher(installed());
    int port = Ports.free();
    cable = new Cable(port);
    daemon = startDaemon(port);
    trust("host");
    logInWith("user");
  }

  private Process startDaemon(int port) throws IOException {
    Path config = folder.resolve("sshd_config");
    Files.writeString(
        config,
        """
        ListenAddress 127.0.0.1:%d
        HostKey %2$s/host
        AuthorizedKeysFile %2$s/user.pub
        PasswordAuthentication no
        KbdInteractiveAuthentication no
        KexAlgorithms curve25519-sha256
        StrictModes no
        PidFile none
        SetEnv "HOME=%3$s" "PATH=%3$s/.local/bin:/usr/bin:/bin"
        """
            .formatted(port, folder, home()));
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(SSHD.toString(), "-D", "-e", "-f", config.toString())
            .redirectError(log.toFile())
            .start();
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(() -> assertThat(log).content().contains("listening"));
    return process;
  }

  /** Writes a script that starts the classes under test. */
  public static void writeLauncher(Path file) throws IOException {
    String command = Belay.classes().stream().map(word -> "'" + word + "'").collect(joining(" "));
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "#!/bin/sh\nexec " + command.replaceFirst(" ", " -Duser.home=\"\\$HOME\" ") + " \"$@\"\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  /** Has the client take this key for the host's. */
  public void trust(String key) throws IOException {
    Files.writeString(
        folder.resolve("known_hosts"),
        key.isEmpty() ? "" : HOST + " " + Files.readString(folder.resolve(key + ".pub")));
  }

  public void logInWith(String key) throws IOException {
    Files.writeString(
        folder.resolve("config"),
        """
        Host %s
          HostName 127.0.0.1
          Port %d
        Host *
          HostKeyAlias %1$s
          IdentityFile %s
          IdentitiesOnly yes
          IdentityAgent none
          UserKnownHostsFile %s
        """
            .formatted(HOST, cable.port(), folder.resolve(key), folder.resolve("known_hosts")));
  }

  /** The client, with this server's config in place of the user's. */
  public List<String> client() {
    return List.of("ssh", "-F", folder.resolve("config").toString());
  }

  public Path home() {
    return folder.resolve("a home *");
  }

  public Path project() {
    return home().resolve("project");
  }

  public Path installed() {
    return home().resolve(".local/bin/belay");
  }

  /** The Belay that serves here, if one does. */
  public Optional<ProcessHandle> server() throws IOException {
    Path seat = Relay.seat(home().resolve(".local/share/belay"), Release.version());
    return Files.exists(seat.resolve("pid"))
        ? ProcessHandle.of(Long.parseLong(Seat.holder(seat)))
            .filter(
                it -> it.info().commandLine().orElse("").contains(home().getParent().toString()))
        : Optional.empty();
  }

  @Override
  public void close() throws IOException {
    cable.close();
    daemon.destroy();
    server()
        .filter(ProcessHandle::destroy)
        .ifPresent(it -> await().atMost(Duration.ofSeconds(60)).until(() -> hasEnded(it)));
  }

  /** An orphan stays a zombie where nothing reaps it, and then has no command. */
  public static boolean hasEnded(ProcessHandle process) {
    return process.info().command().isEmpty();
  }
}
