package belay.app.ui.composer;

import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import belay.core.model.Picture;
import belay.core.protocol.Attachment;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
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

  /** It is decoded on another thread. JavaFX cannot draw WebP, which gets an icon. */
  static Node picture(Picture picture, int width, int height) {
    String address = "data:" + picture.mediaType() + ";base64," + picture.base64();
    Image image = new Image(address, 2 * width, 2 * height, true, true, true);
    ImageView view = new ImageView(image);
    view.setPreserveRatio(true);
    FontIcon icon = new FontIcon(Feather.IMAGE);
    icon.visibleProperty().bind(image.errorProperty());
    TextSize.follow(
        view,
        scale -> {
          view.setFitWidth(width * scale);
          view.setFitHeight(height * scale);
        });
    StackPane frame = Controls.styled(new StackPane(icon, view), "picture");
    frame.setMinWidth(0);
    return frame;
  }

  private static Node text(String name, String text) {
    List<String> rows = ROW.matcher(text).results().map(MatchResult::group).toList();
    ListView<String> list = new ListView<>(FXCollections.observableList(rows));
    list.setAccessibleText(name);
    return Controls.styled(list, "mono");
  }
}
