package belay.app.ui.composer;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.state.chat.Tray;
import belay.core.protocol.Attachment;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The draft's attachments. Each opens to be looked at, and can be removed. */
final class Chips extends VBox {
  private static final int THUMBNAIL = 36;

  private final Tray tray;
  private final Runnable done;
  private final FlowPane chips = styled(new FlowPane(), "chips");
  private final StackPane peek = styled(new StackPane(), "peek");
  private final Map<Attachment, Node> made = new HashMap<>();
  private final Node busy = styled(new HBox(label("Attaching…", "small", "muted")), "chip", "busy");
  private @Nullable Attachment open;

  Chips(Tray tray, Runnable done) {
    this.tray = tray;
    this.done = done;
    getStyleClass().add("tray");
    getChildren().addAll(peek, chips);
    look(null);
    Controls.whileShown(this, () -> tray.watch(this::draw));
  }

  /** Returns whether an attachment was open. */
  boolean dismiss() {
    boolean wasOpen = open != null;
    look(null);
    return wasOpen;
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  private void draw() {
    List<Attachment> all = tray.all();
    made.keySet().retainAll(all);
    List<Node> nodes = new ArrayList<>();
    all.forEach(attachment -> nodes.add(made.computeIfAbsent(attachment, this::chip)));
    if (tray.isBusy()) {
      nodes.add(busy);
    }
    chips.getChildren().setAll(nodes);
    if (open != null && !all.contains(open)) {
      look(null);
    }
    Controls.show(this, !nodes.isEmpty());
  }

  private Node chip(Attachment attachment) {
    String name = Words.headline(attachment.name(), 28);
    Button face =
        Controls.button(name, () -> look(attachment.equals(open) ? null : attachment), "quiet");
    Controls.name(face, "Look at " + attachment.name());
    if (attachment instanceof Attachment.Image image) {
      face.setGraphic(Peek.picture(image.picture(), THUMBNAIL * 3 / 2, THUMBNAIL));
      face.setText("");
      face.getStyleClass().add("preview");
    } else if (attachment instanceof Attachment.Text(_, String text)) {
      face.setGraphic(new FontIcon(Feather.FILE_TEXT));
      face.setText(name + " · " + Words.count(text.lines().count(), "line"));
    }
    Runnable remove =
        () -> {
          done.run();
          tray.remove(attachment);
        };
    return styled(
        new HBox(face, Controls.iconButton(Feather.X, "Remove " + attachment.name(), remove)),
        "chip");
  }

  private void look(@Nullable Attachment attachment) {
    if (peek.isFocusWithin()) {
      done.run();
    }
    open = attachment;
    peek.getChildren().setAll(attachment == null ? List.of() : List.of(Peek.at(attachment)));
    Controls.show(peek, attachment != null);
  }
}
