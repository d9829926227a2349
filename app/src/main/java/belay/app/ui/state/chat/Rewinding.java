package belay.app.ui.state.chat;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Row;
import belay.core.protocol.Change;
import belay.core.protocol.Changes;
import belay.core.protocol.Revision;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's way back to an earlier message: choose it, see what would be undone, decide. */
public final class Rewinding extends Watched {
  private final Client client;
  private final Chat chat;
  private Optional<Row.Message> message = Optional.empty();
  private Optional<Changes> preview = Optional.empty();
  private String fault = "";
  private boolean underWay;

  Rewinding(Client client, Chat chat) {
    this.client = client;
    this.chat = chat;
  }

  public void choose(Row.Message chosen) {
    if (!underWay) {
      look(chosen, "");
    }
  }

  private void look(Row.Message chosen, String lastFault) {
    message = Optional.of(chosen);
    show(Optional.empty(), lastFault);
    client.ask(
        new Revision.PreviewRewind(chat.id(), chosen.seq()),
        changes ->
            message.filter(chosen::equals).ifPresent(_ -> show(Optional.of(changes), lastFault)),
        reason -> message.filter(chosen::equals).ifPresent(_ -> show(Optional.empty(), reason)));
  }

  private void show(Optional<Changes> changes, String reason) {
    preview = changes;
    fault = reason;
    changed();
  }

  public void cancel() {
    message = Optional.empty();
    show(Optional.empty(), "");
  }

  /** Rewinds, and puts the message in the composer. If that is refused, the preview is renewed. */
  public void confirm(boolean withFiles) {
    Row.Message chosen = message.orElseThrow();
    List<String> changes = withFiles ? undoable().stream().map(Change::id).toList() : List.of();
    underWay = true;
    changed();
    client.ask(
        new Revision.Rewind(chat.id(), chosen.seq(), changes),
        _ -> {
          underWay = false;
          chat.outbox().restore(new Draft(chosen.text(), chosen.attachments()));
          chat.report("");
          cancel();
        },
        reason -> {
          underWay = false;
          look(chosen, reason);
        });
  }

  public Optional<Row.Message> message() {
    return message;
  }

  /** Empty while it is being made. */
  public Optional<Changes> preview() {
    return preview;
  }

  /** The changes that are surely the agent's, and whose undo costs nobody else's work. */
  public List<Change> undoable() {
    return files().flatMap(change -> change.safePart().stream()).toList();
  }

  /** Those that someone else may have had a hand in. */
  public List<Change> staying() {
    return files().filter(change -> change.safePart().filter(change::equals).isEmpty()).toList();
  }

  private Stream<Change> files() {
    return preview.stream().flatMap(changes -> changes.files().stream());
  }

  public String fault() {
    return fault;
  }

  public boolean isUnderWay() {
    return underWay;
  }
}
