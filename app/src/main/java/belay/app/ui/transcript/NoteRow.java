package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Emoji;
import belay.app.ui.state.fold.Foldable;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A folded row of plain text: reasoning, a notice or an aside. */
final class NoteRow extends FoldingRow {
  private final Foldable note;
  private final Label headline = Controls.elastic(Emoji.in(Controls.label("", "muted")));

  NoteRow(Foldable note, Feather icon, Runnable hold) {
    super(note, hold);
    this.note = note;
    getStyleClass().add("note");
    FontIcon mark =
        icon == Feather.ALERT_TRIANGLE ? styled(new FontIcon(icon), "warning") : new FontIcon(icon);
    face.getChildren().addAll(styled(new StackPane(mark), "mark-icon"), headline);
    Controls.whileShown(this, () -> note.watch(this::changed));
  }

  private void changed() {
    headline.setText(note.headline());
    refresh();
  }

  @Override
  void drawBody() {
    if (note.isOpen()) {
      showText(note.detail());
    } else {
      showNothing();
    }
  }
}
