package belay.core.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.checkpoint.store.Folder;
import belay.core.checkpoint.store.Limits;
import belay.core.checkpoint.store.Mark;
import belay.core.checkpoint.store.Vault;
import belay.core.conversation.Store;
import belay.core.model.Cancellation;
import belay.core.protocol.Event;
import belay.core.protocol.Live;
import belay.core.protocol.Mode;
import belay.core.protocol.Stored;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holding the folder's lock stands for a snapshot that takes long. */
class WaitingTest {
  @Test
  void onlyATurnsFirstCommandWaitsAndItCanBeCancelled(@TempDir Path scratch) throws IOException {
    Path project = Files.createDirectory(scratch.resolve("project")).toRealPath();
    try (var vault = new Vault(scratch.resolve("data"), Limits.DEFAULT);
        var journal = new Store(scratch.resolve("data"), new Secrets()).create(project, null)) {
      Folder folder = vault.folder(project);
      var checkpoints = new Checkpoints(folder, journal, () -> Mode.FULL);
      List<Event> events = new CopyOnWriteArrayList<>();
      journal.subscribe(0, update -> events.add(update.event()));
      synchronized (folder) {
        journal.record(new Stored.TurnStarted());
        checkpoints.edit(project.resolve("a"), () -> Files.writeString(project.resolve("a"), "a"));
        assertThat(checkpoints.marks()).hasAtLeastOneElementOfType(Mark.Edited.class);
        var cancellation = new Cancellation();
        var command = CompletableFuture.supplyAsync(() -> checkpoints.beforeCommand(cancellation));
        await().forever().until(() -> events.contains(new Live.AwaitingCheckpoint(true)));
        cancellation.cancel();
        assertThat(command.join()).isFalse();
        assertThat(events).endsWith(new Live.AwaitingCheckpoint(false));
      }
      assertThat(checkpoints.beforeCommand(new Cancellation())).isTrue();
      synchronized (folder) {
        assertThat(checkpoints.beforeCommand(new Cancellation())).isTrue();
      }
      assertThat(checkpoints.ledger().read()).filteredOn(Mark.Taken.class::isInstance).hasSize(1);
    }
  }
}
