package belay.app.ui.worktree;

import belay.app.ui.look.Controls;
import belay.core.protocol.WorktreeRequest;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows what bringing back or removing would do, in the place of the transcript. */
public final class Proposals extends StackPane {
  private Optional<WorktreeRequest.Finding> shown = Optional.empty();

  /** The action gives the focus to where the user types. */
  public Proposals(WorktreeState model, Runnable leave) {
    getStyleClass().add("proposals");
    Runnable draw =
        () -> {
          setVisible(model.isProposing());
          if (!model.proposal().equals(shown)) {
            shown = model.proposal();
            switch (shown.orElse(null)) {
              case WorktreeRequest.Delivery delivery -> show(new DeliveryCard(model, delivery));
              case WorktreeRequest.Removal removal -> show(new RemovalCard(model, removal));
              case null, default -> {
                leave.run();
                getChildren().clear();
              }
            }
          }
        };
    Controls.whileShown(this, () -> model.watch(draw));
  }

  private void show(Node card) {
    getChildren().setAll(card);
    card.requestFocus();
  }
}
