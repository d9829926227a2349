package belay.app.remote.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "box, -- box",
    "' ssh me@box.example ', -- me@box.example",
    "ssh://me@box:2222, -p 2222 -- me@box",
    "me@corp@10.0.0.2, -- me@corp@10.0.0.2",
    "[::1]:22, -p 22 -- ::1",
    "me@fe80::1, -- me@fe80::1"
  })
  void aNameComesAfterTheOptions(String typed, String arguments) {
    assertThat(String.join(" ", Host.typed(typed).arguments())).isEqualTo(arguments);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-oProxyCommand=x",
        "-p@box",
        "me@-box",
        "a b",
        "a;b",
        "$(id)",
        "a`b`",
        "a\nb",
        "a'b",
        "a%h",
        "box:"
      })
  void whatCouldBeAnOptionOrShellTextIsNoHost(String name) {
    assertThatThrownBy(() -> new Host(name))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("is not a host");
  }

  @Test
  void anIncludeThatNoPathCanMatchHidesNoEarlierHost(@TempDir Path user) throws IOException {
    Path config = Files.createDirectory(user.resolve(".ssh")).resolve("config");
    Files.writeString(config, "Host a\nInclude " + "*".repeat(40_000) + "\nInclude \0/b\n");
    assertThat(SshConfig.hosts(user)).containsExactly(new Host("a"));
  }

  @Test
  void theConfigGivesItsNamesAndThoseOfItsIncludes() throws IOException {
    Path ssh = Files.createDirectories(home.resolve(".ssh/more hosts")).getParent();
    Files.writeString(
        ssh.resolve("config"),
        """
        \uFEFFHost one two # three
          HostName other

        host=*.corp !no "four"
        Include "more hosts/*.conf" ~/.ssh/last missing/* config
        # Host five
        """
            .replace("\n", "\r\n"));
    Files.writeString(ssh.resolve("more hosts/a.conf"), "HOST six one\n");
    Files.writeString(ssh.resolve("last"), "\tHost = seven\n");

    assertThat(SshConfig.hosts(home))
        .extracting(Host::name)
        .containsExactly("one", "two", "four", "six", "seven");
    assertThat(SshConfig.hosts(home.resolve("nobody"))).isEmpty();
  }
}
