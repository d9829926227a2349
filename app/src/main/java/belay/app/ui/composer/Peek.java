package belay.app.ui.composer;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Images;
import belay.app.ui.look.TextSize;
import belay.core.model.Picture;
import belay.core.protocol.Attachment;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows what an attachment holds. */
final class Peek {
  /** A long line goes in pieces, so that no row is slow to lay out. */
  private static final Pattern ROW = Pattern.compile("(?m).{1,200}|^$");

  private Peek() {}

  static Node at(Attachment attachment) {
    return switch (attachment) {
      case Attachment.Image image -> picture(image.picture(), 340, 190);
      case Attachment.Text(String name, String text) -> text(name, text);
      case Attachment.Mention(String name, String text, _) -> text(name, text);
    };
  }

  /** An icon stands in until it is decoded, or if it cannot be. */
  static Node picture(Picture picture, int width, int height) {
    ImageView view = new ImageView();
    view.setPreserveRatio(true);
    FontIcon icon = new FontIcon(Feather.IMAGE);
    var _ =
        Images.decode(picture, 2 * width, 2 * height)
            .thenAcceptAsync(
                image -> {
                  view.setImage(image);
                  icon.setVisible(image.isError());
                },
                Platform::runLater);
    TextSize.follow(
        view,
        scale -> {
          view.setFitWidth(width * scale);
          view.setFitHeight(height * scale);
        });
    return new StackPane(icon, view);
  }

  private static Node text(String name, String text) {
    List<String> rows = ROW.matcher(text).results().map(MatchResult::group).toList();
    ListView<String> list = new ListView<>(FXCollections.observableList(rows));
    list.setAccessibleText(name);
    return Controls.styled(list, "mono");
  }
}
