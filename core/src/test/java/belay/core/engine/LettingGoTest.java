package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LettingGoTest extends EngineCase {
  @Test
  void aConversationThatNobodyWatchesLeavesMemoryAndGoesOnWhenAsked() throws Exception {
    chat.run("echo one");
    chat.rest();
    var said = new WeakReference<>(chat.events(Stored.UserSaid.class).getFirst());
    rig.ask(new Request.Unsubscribe(chat.id()));
    rig.updates.clear();

    Rig.eventually(
        () -> {
          Thread.sleep(500);
          System.gc();
          assertThat(said.get()).isNull();
        });

    chat.send("Again");
    assertThat(chat.heard()).isEqualTo("Again");
    assertThat(chat.run("echo two")).startsWith("job j2: completed");
    assertThat(chat.events(Stored.class)).isEmpty();
  }

  @Test
  void afterACrashAJobsAgeCountsToTheLastSignOfLife() throws Exception {
    chat.start(HELD);
    chat.rest();
    Path log = rig.log(chat);
    byte[] atTheCrash = Files.readAllBytes(log);

    rig.restart(
        chat,
        () -> {
          Files.write(log, atTheCrash);
          Files.writeString(log.resolveSibling("alive"), Instant.now().plusSeconds(3600) + "");
        });

    assertThat(chat.await(JobEvent.JobEnded.class, 1).age())
        .isBetween(Duration.ofMinutes(60), Duration.ofMinutes(62));
  }
}
