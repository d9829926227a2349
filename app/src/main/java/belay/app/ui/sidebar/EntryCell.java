package belay.app.ui.sidebar;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Emoji;
import belay.app.ui.look.Folders;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws a line of the sidebar. */
final class EntryCell extends ListCell<Entry> {
  private final BiConsumer<Entry, Point2D> menu;

  /** The second argument opens an entry's menu at a point of the screen. */
  EntryCell(Listing listing, BiConsumer<Entry, Point2D> menu) {
    this.menu = menu;
    setPrefWidth(0);
    setOnMousePressed(
        press -> {
          if (press.isPrimaryButtonDown()) {
            listing.open(getItem());
          }
        });
  }

  @Override
  protected void updateItem(@Nullable Entry entry, boolean empty) {
    super.updateItem(entry, empty);
    Controls.mark(this, "current", entry instanceof Entry.Item item && item.current());
    Controls.mark(
        this, "project", entry instanceof Entry.Project || entry instanceof Entry.Archive);
    setTooltip(null);
    switch (entry) {
      case null -> setGraphic(null);
      case Entry.Archive(int count, boolean open) -> {
        heading(
            "Archived  " + count,
            styled(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT), "always"));
        setAccessibleText("Archived conversations, " + (open ? "open" : "folded"));
      }
      case Entry.Project(String folder) -> {
        heading(Folders.name(folder), new FontIcon(Feather.PLUS));
        Controls.name(this, "New conversation in " + Folders.path(folder));
      }
      case Entry.More(String folder, int count) -> {
        setGraphic(label(count + " older…", "small", "muted"));
        setAccessibleText("Show older conversations in " + Folders.name(folder));
      }
      case Entry.Item item -> draw(item);
    }
  }

  private void heading(String text, FontIcon icon) {
    setGraphic(Controls.row(Controls.elastic(label(text, "section")), icon));
  }

  private void draw(Entry.Item item) {
    Label state = label(item.state(), "small", item.tone(), "state");
    if (item.state().isEmpty()) {
      state.setText(item.day(LocalDate.now(ZoneId.systemDefault())));
    } else {
      state.setGraphic(styled(new Region(), "dot"));
    }
    Label title = Emoji.in(label(item.title(), item.unseen() ? "strong" : "title"));
    setGraphic(
        new VBox(1, styled(Controls.row(Controls.elastic(title), more(item)), "item"), state));
    setAccessibleText(item.title() + ", " + state.getText());
  }

  private Button more(Entry.Item item) {
    Button more =
        Controls.iconButton(
            Feather.MORE_HORIZONTAL, "Rename, fork, export, archive or delete", () -> {});
    more.setFocusTraversable(false);
    more.setOnAction(_ -> menu.accept(item, more.localToScreen(0, more.getHeight())));
    return styled(more, "more");
  }
}
