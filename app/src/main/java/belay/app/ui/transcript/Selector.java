package belay.app.ui.transcript;

import belay.app.ui.look.Controls;
import belay.app.ui.state.Watched;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Rows;
import javafx.collections.ListChangeListener;
import javafx.util.Subscription;

/** What is selected. It stays on its text while rows come and go above it. */
final class Selector extends Watched {
  private final Rows rows;
  private Selection selection = Selection.NONE;
  private boolean byKeys;

  Selector(Rows rows) {
    this.rows = rows;
  }

  Subscription track() {
    ListChangeListener<Row> listener =
        change -> {
          while (change.next()) {
            selection =
                selection.moved(change.getFrom(), change.getAddedSize() - change.getRemovedSize());
          }
        };
    rows.addListener(listener);
    return () -> rows.removeListener(listener);
  }

  Selection get() {
    return selection;
  }

  /** The caret is shown only to somebody who moves it with keys. */
  boolean isByKeys() {
    return byKeys;
  }

  void select(Selection chosen, boolean withKeys) {
    selection = chosen;
    byKeys = withKeys;
    changed();
  }

  void selectAll() {
    select(Selection.ofRows(0, rows.end()), false);
  }

  void copy() {
    if (!selection.isEmpty()) {
      Controls.copy(selection.text(rows));
    }
  }
}
