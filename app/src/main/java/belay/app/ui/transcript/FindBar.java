package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.iconButton;

import belay.app.ui.look.Controls;
import belay.app.ui.look.SearchRow;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.chat.Sought;
import java.util.function.LongSupplier;
import org.kordamp.ikonli.feather.Feather;

/** The field of a search in the conversation. */
final class FindBar extends SearchRow {
  private final Finder finder;
  private final LongSupplier inSight;

  /** A search begins near the event that is in sight. */
  FindBar(Finder finder, LongSupplier inSight, Runnable close) {
    super("Find in this conversation");
    this.finder = finder;
    this.inSight = inSight;
    Controls.rigid(Controls.styled(status, "find-status"));
    field.textProperty().subscribe((_, text) -> finder.search(text, inSight.getAsLong()));
    getStyleClass().add("find-bar");
    getChildren().add(iconButton(Feather.X, Shortcut.STOP.after("Close"), close));
    finder.watch(() -> status.setText(finder.status()));
  }

  /** With the text of the last search, ready to be typed over. */
  void resume() {
    seek(new Sought(field.getText(), inSight.getAsLong()));
  }

  void seek(Sought sought) {
    field.setText(sought.text());
    finder.search(field.getText(), sought.seq());
    focus();
  }

  void focus() {
    field.requestFocus();
    field.selectAll();
  }

  @Override
  protected void step(boolean backwards) {
    finder.step(backwards ? -1 : 1);
  }
}
