package belay.app.ui.worktree;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest;
import java.util.List;
import javafx.scene.Node;

/** What goes with a worktree and what stays, as every card that removes one says it. */
public final class Losses {
  private Losses() {}

  public static List<Node> of(WorktreeRequest.Removal removal) {
    String branch =
        removal.commits() == 0
            ? ""
            : " Its branch stays, with " + Words.count(removal.commits(), "commit") + ".";
    Node folder =
        Controls.wrapped(
            "The worktree's folder goes, with its ignored files." + branch, "small", "muted");
    if (removal.totalUnsaved() == 0) {
      return List.of(folder);
    }
    String lost =
        "Discards uncommitted work in "
            + Words.count(removal.totalUnsaved(), "file")
            + ": "
            + String.join(", ", removal.unsaved())
            + (removal.totalUnsaved() > removal.unsaved().size() ? ", …" : "");
    return List.of(folder, Controls.wrapped(Visible.text(lost), "small", "danger"));
  }
}
