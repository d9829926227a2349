package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.Live;
import belay.core.protocol.PermissionRequest;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LargeInputTest extends EngineCase {
  @Test
  void aLogPastItsLimitIsRefusedUnread() {
    assertThatThrownBy(() -> rig.restart(chat, () -> grow(rig.log(chat), 1_001_000_000)))
        .hasMessageEndingWith("its log is larger than 1.0 GB.");
  }

  @Test
  void aFileOfRulesPastItsLimitIsRefusedUnread() throws IOException {
    grow(rig.data.resolve("permissions.json"), 201_000_000);
    assertThatThrownBy(() -> rig.ask(new PermissionRequest.ListRules()))
        .hasMessageEndingWith("cannot be larger than 200 MB.");
  }

  @Test
  void aJobsNumberThatNoJobCanHaveIsDamage() throws IOException {
    chat.run("true");
    Path log = rig.log(chat);
    rig.restart(
        chat,
        () -> Files.writeString(log, Files.readString(log).replace("\"j1\"", "\"j99999999999\"")));
    assertThat(chat.await(Live.Trouble.class, 1).text()).contains("damaged");
    chat.send("Go on");
    assertThat(chat.heard()).contains("Go on");
  }

  /** With a hole, which takes no room. */
  private static void grow(Path file, long length) throws IOException {
    try (var open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(length);
    }
  }
}
