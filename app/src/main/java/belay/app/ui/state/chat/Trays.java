package belay.app.ui.state.chat;

import belay.core.protocol.Attachment;
import java.util.List;
import java.util.Map;

/** The attachments of all drafts. They are apart from {@link Memory}, which each key changes. */
public record Trays(Map<String, List<Attachment>> drafts) {
  public static final Trays EMPTY = new Trays(Map.of());

  public Trays {
    drafts = Map.copyOf(drafts);
  }

  List<Attachment> of(String id) {
    return drafts.getOrDefault(id, List.of());
  }

  /** Mentions stay out, since the draft's text brings them back. */
  public Trays with(String id, List<Attachment> attachments) {
    List<Attachment> kept =
        attachments.stream().filter(it -> !(it instanceof Attachment.Mention)).toList();
    return new Trays(Memory.with(drafts, id, kept.isEmpty() ? null : kept));
  }
}
