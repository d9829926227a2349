package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.app.remote.ssh.Build;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Release;
import belay.app.support.Answer;
import belay.app.support.Sshd;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window on a real sshd. */
class RemoteTest extends WindowCase {
  private Sshd sshd;

  @BeforeEach
  void startSshd(@TempDir Path scratch) throws Exception {
    sshd = new Sshd(scratch);
    Files.writeString(
        Files.createDirectories(scratch.resolve(".ssh")).resolve("config"), "Host box\n");
    user.ssh = new OpenSsh(sshd.client(), scratch, new Build(Release.version(), null));
  }

  @AfterEach
  void stopSshd() throws IOException {
    if (sshd != null) {
      sshd.close();
    }
  }

  private void pickHost() {
    user.click(".machine");
    user.click(".menu-item", "Open remote folder…");
    user.click(".picker .list-cell", "box");
  }

  @Test
  void aJobOutlivesABreakAndTheWindow() throws Exception {

    Files.writeString(sshd.project().resolve("index.html"), "served there");
    start(
        Mode.FULL,
        Answer.shell("python3 -m http.server --bind 127.0.0.1 0", 1),
        Answer.text("It serves."));
    pickHost();
    user.click(".picker .list-cell", "project");
    user.press("Open");
    user.seesNo(".picker");
    user.sees(".folder", "project");
    user.say("Serve it");
    user.hears("It serves.");

    user.click(".port");
    int port =
        user.read(
            () -> Integer.valueOf(User.words(user.all(".port").getFirst()).replaceAll("\\D", "")));
    user.until(() -> !user.browsed.isEmpty());
    assertThat(URI.create(user.browsed.getFirst()).getPort()).isNotEqualTo(port);
    assertThat(URI.create(user.browsed.getFirst()).toURL().openStream()).hasContent("served there");

    user.push(Shortcut.TERMINAL);
    user.say("sh -c 'until [ -e go ]; do sleep .1; done'; seq 99999; >went");
    user.sees(".terminal-foot", "until");

    sshd.cable.cut();
    user.sees("Disconnected from box");
    user.say(">late");
    user.push(Shortcut.TERMINAL);
    Files.createFile(sshd.project().resolve("go"));
    user.until(() -> Files.exists(sshd.project().resolve("went")));
    user.push(Shortcut.JOBS);
    user.sees(".facts", "j1 · state unknown");
    user.say("Still there?");
    user.sees("Not connected to box.");
    assertThat(user.draft()).isEqualTo("Still there?");
    sshd.cable.mend();
    user.sees(".facts", " process");
    user.seesNo(".banner");

    user.push(Shortcut.TERMINAL);
    user.say("m=kept; >set");
    user.until(() -> Files.exists(sshd.project().resolve("set")));
    assertThat(sshd.project().resolve("late")).doesNotExist();

    user.quit();
    user.open(null);
    user.sees(".facts", " process");
    assertThat(user.draft()).isEqualTo("Still there?");
    user.until(() -> user.desk().current().terminals().hasInherited());
    user.push(Shortcut.TERMINAL);
    user.say(">$m");
    user.until(() -> Files.exists(sshd.project().resolve("kept")));
    user.push(Shortcut.TERMINAL);
    user.push(Shortcut.JOBS);
    user.click(".job .stop");
    user.sees(".facts", "stopped");
    assertThatThrownBy(() -> new Socket(InetAddress.getLoopbackAddress(), port).close())
        .isInstanceOf(IOException.class);
  }

  @Test
  void aFaultIsNamedAndTheHostCanBeCorrected() throws IOException {
    sshd.trust("");
    start(Mode.FULL);
    pickHost();
    user.sees(".picker .status", "The host key of box is not known yet");
    user.fill(".picker .text-field", "-oProxyCommand=touch marker");
    user.press("Connect");
    user.sees(".picker .status", "is not a host");
    user.robot.type(KeyCode.ESCAPE);
    user.seesNo(".picker");
    user.sees(".machine", "This computer");
  }
}
