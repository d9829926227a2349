package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What a window keeps of one engine's conversations: above all, their unsent messages. */
public record Drafts(Kept<Memory> memory, Kept<Trays> trays) {
  public static Drafts in(Path folder, Consumer<String> faults) {
    return new Drafts(
        Kept.in(folder.resolve("drafts.json"), Memory.class, Memory.BLANK, faults),
        Kept.in(folder.resolve("attachments.json"), Trays.class, Trays.EMPTY, faults));
  }

  /** They go with the window. */
  public static Drafts unsaved() {
    return new Drafts(new Kept<>(Memory.BLANK, _ -> {}), new Kept<>(Trays.EMPTY, _ -> {}));
  }

  public void put(String id, Draft draft) {
    memory.change(it -> it.withDraft(id, draft.text()));
    trays.change(it -> it.with(id, draft.attachments()));
  }

  public void forget(String id) {
    put(id, Draft.EMPTY);
    memory.change(it -> it.withPlace(id, null).withModel(id, null).withUnseen(id, false));
  }

  /** Blocks until they are written. */
  public void write() {
    memory.write();
    trays.write();
  }
}
