package belay.app.ui.changes;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Chore;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Change;
import belay.core.protocol.Diff;
import belay.core.protocol.DiffPage;
import belay.core.protocol.Review;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One file's diff, with the ways to revert it and to comment on a line. */
final class DiffPane extends VBox {
  private static final int PAGE = 5000;

  private final Chat chat;
  private final Reviewing model;
  private final Label path = Controls.elastic(label("", "mono"));
  private final Button revert = Controls.button("Revert file", this::revert, "quiet");
  private final Label remarks = Controls.wrapped("", "small", "muted", "remarks");
  private final ListView<DiffLine> lines = styled(new ListView<>(), "lines");
  private final CommentField comment;
  private List<Diff.Row> rows = List.of();
  private boolean previewing;
  private boolean toTop;
  private @Nullable Change wanted;

  /** The change that the lines are of, which trails the one wanted while that is fetched. */
  private @Nullable Change shown;

  DiffPane(Chat chat, Reviewing model) {
    this.chat = chat;
    this.model = model;
    comment = new CommentField(chat, lines::requestFocus);
    getStyleClass().add("diff-pane");
    path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    lines.setAccessibleText("Diff");
    lines.setCellFactory(_ -> new DiffCell(this::activate, this::areHunksRevertible));
    lines.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            activate(lines.getSelectionModel().getSelectedItem());
          }
        });
    lines.getSelectionModel().selectedItemProperty().subscribe(this::aim);
    lines.setPrefHeight(0);
    setVgrow(lines, Priority.ALWAYS);
    getChildren().addAll(styled(Controls.row(path, revert), "bar"), remarks, lines, comment);
  }

  void show(Change change) {
    if (previewing != model.preview().isPresent()) {
      previewing = !previewing;
      lines.refresh();
    }
    Controls.show(revert, !previewing);
    Controls.show(comment, !previewing);
    if (!change.equals(wanted)) {
      wanted = change;
      fetch(change, List.of());
    }
  }

  void focus() {
    lines.requestFocus();
    if (lines.getSelectionModel().isEmpty()) {
      lines.getSelectionModel().selectFirst();
    }
  }

  private void fetch(Change change, List<Diff.Row> earlier) {
    chat.client()
        .ask(
            new Review.ReadDiff(
                chat.id(), model.scope(), change.path(), change.id(), earlier.size(), PAGE),
            page -> highlight(change, earlier, page),
            reason -> {
              draw(change, List.of(), List.of(), List.of(reason));
              model.refresh();
            });
  }

  private void highlight(Change change, List<Diff.Row> earlier, DiffPage page) {
    List<Diff.Row> all = new ArrayList<>(earlier);
    all.addAll(page.rows());
    Chore.start(
        () -> DiffLine.of(change.path(), all, page.total()),
        ready -> draw(change, all, ready, page.remarks()),
        chat::report);
  }

  private void draw(Change change, List<Diff.Row> all, List<DiffLine> ready, List<String> said) {
    if (!change.equals(wanted)) {
      return;
    }
    boolean sameFile = shown != null && shown.path().equals(change.path());
    int place = lines.getSelectionModel().getSelectedIndex();
    shown = change;
    rows = all;
    path.setText(Visible.line(change.path()));
    List<String> sentences = new ArrayList<>(said);
    sentences.addFirst(Section.of(change, model.isRedo()).note);
    Controls.say(remarks, Visible.text(String.join("\n", sentences).strip()));
    lines.getItems().setAll(ready);
    lines.getSelectionModel().clearSelection();
    if (!sameFile) {
      toTop = true;
      requestLayout();
    } else if (place >= 0) {
      lines.getSelectionModel().select(Math.min(place, ready.size() - 1));
    }
  }

  /** Scrolling makes cells, which cannot be styled while the pane is out of the window. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (toTop) {
      toTop = false;
      lines.scrollTo(0);
    }
  }

  private boolean areHunksRevertible() {
    return !previewing
        && shown != null
        && shown.kind() == Change.Kind.CHANGED
        && shown.clash() != Change.Clash.OVERLAPS;
  }

  private void revert() {
    if (shown != null) {
      model.revert(shown);
    }
  }

  private void activate(@Nullable DiffLine line) {
    if (shown == null || line == null) {
      return;
    }
    switch (line) {
      case DiffLine.Code _ -> comment.requestFocus();
      case DiffLine.More _ -> fetch(shown, rows);
      case DiffLine.Hunk hunk when areHunksRevertible() -> model.revertHunk(shown, hunk.index());
      case DiffLine.Hunk _ -> {}
    }
  }

  private void aim(@Nullable DiffLine line) {
    if (shown != null && line instanceof DiffLine.Code code) {
      comment.aim(shown.path(), code.row());
    } else {
      comment.withdraw();
    }
  }
}
