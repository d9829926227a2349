package belay.core.engine;

import belay.core.conversation.Journal;
import belay.core.files.FilePaths;
import belay.core.permission.Grants;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.Worktree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The conversations of one engine. Each is in memory only while it is watched or has work. */
final class Conversations {
  private final Services services;
  private final Map<String, Slot> slots = new ConcurrentHashMap<>();

  private final Map<String, Grants> grants = new ConcurrentHashMap<>();
  private boolean closed;

  Conversations(Services services) {
    this.services = services;
  }

  synchronized Summary create(String folder, Mode mode, @Nullable Worktree worktree) {
    requireOpen();
    try {
      if (!new File(folder).isDirectory()) {
        throw new Refusal("There is no folder " + folder + ".");
      }
      Journal journal = services.store().create(FilePaths.real(Path.of(folder)), worktree);
      journal.record(new Stored.ModeSet(mode));
      return add(journal).summary();
    } catch (IOException failure) {
      throw new Refusal(
          "Could not start a conversation, because Belay cannot write to its data folder: "
              + failure.getMessage()
              + ".",
          failure);
    }
  }

  Slot get(String id) {
    return retained(id).orElseGet(() -> load(id));
  }

  Optional<Slot> loaded(String id) {
    return Optional.ofNullable(slots.get(id));
  }

  private Optional<Slot> retained(String id) {
    return loaded(id).filter(Slot::retain);
  }

  private synchronized Slot load(String id) {
    try {
      Optional<Slot> meanwhile = retained(id);
      return meanwhile.isPresent() ? meanwhile.get() : add(services.store().find(id).journal());
    } catch (IOException failure) {
      throw new Refusal(
          "Could not open conversation " + id + ": " + failure.getMessage() + ".", failure);
    }
  }

  synchronized Slot add(Journal journal) throws IOException {
    try {
      requireOpen();
      var slot =
          new Slot(journal, grants.computeIfAbsent(journal.id(), _ -> new Grants()), services);
      slots.put(journal.id(), slot);
      Thread.ofVirtual()
          .name("belay-log")
          .start(() -> slot.keep(() -> slots.remove(journal.id(), slot)));
      return slot;
    } catch (IOException | RuntimeException failure) {
      journal.close();
      throw failure;
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new Refusal("Belay is closing.");
    }
  }

  List<Summary> list() {
    return services.store().list().stream()
        .map(stored -> loaded(stored.id()).map(Slot::freshSummary).orElse(stored))
        .sorted(Comparator.comparing(Summary::updated).reversed())
        .toList();
  }

  /** Fails, and changes nothing, if another Belay works in it. */
  synchronized void delete(String id) throws IOException, InterruptedException {
    Slot slot = slots.get(id);
    if (slot != null && slot.journal().isClaimed()) {
      Optional<Conversation> parts = slot.shut();
      if (parts.isPresent()) {
        parts.get().agent().close();
        parts.get().jobs().leaveJoined();
        parts.get().checkpoints().close();
      }
      slots.remove(id);
      slot.journal().close();
    }
    services.store().find(id).delete();
    // The last turn's snapshot can outlast the claim, and would write the ledger anew.
    Optional.ofNullable(slots.remove(id))
        .flatMap(Slot::shut)
        .ifPresent(parts -> parts.checkpoints().close());
  }

  /** All at once, so that their jobs' times to wind down do not add up. */
  synchronized void close() {
    closed = true;

    List<Conversation> open =
        slots.values().stream().flatMap(slot -> slot.shut().stream()).toList();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Conversation conversation : open) {
        var _ =
            threads.submit(
                () -> {
                  conversation.agent().close();
                  conversation.checkpoints().finish();
                  return conversation;
                });
      }
    }
    services.vault().close();
    open.forEach(conversation -> conversation.checkpoints().close());
    slots.values().forEach(slot -> slot.journal().close());
  }
}
