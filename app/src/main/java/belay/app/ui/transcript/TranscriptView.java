package belay.app.ui.transcript;

import static belay.app.ui.look.Command.Group.EDIT;
import static belay.app.ui.look.Command.Group.GO;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Column;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Foldable;
import belay.app.ui.state.fold.Rows;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** The transcript: its rows, the search in them, and the marks of both selection and search. */
public final class TranscriptView extends VBox {
  private static final Shortcut BROWSE = Shortcut.modShift(KeyCode.R);

  private final Rows rows;
  private final Viewport view;
  private final Selector selector;
  private final Caret caret;
  private final Finder finder;
  private final FindBar findBar;
  private final Column findStrip;
  private final Runnable leave;
  private final Label hint = Controls.label("", "small", "muted", "address");

  /** The action gives the focus to where the user types. */
  public TranscriptView(Chat chat, Actions actions, Runnable leave) {
    this.leave = leave;
    Conversation conversation = chat.conversation();
    Links links = new Links(chat, actions);
    rows = conversation.rows();
    view = new Viewport(chat, new Cells(chat, actions, links, new Gallery(), this::hold)::of);
    selector = new Selector(rows);
    caret = new Caret(view, selector, links, this::hint);
    finder = new Finder(rows, this::revealMatch);
    findBar =
        new FindBar(
            finder,
            () -> rows.seq(Math.clamp(view.flow.getLastVisibleIndex(), 0, rows.end())),
            this::closeFind);
    findStrip = Controls.styled(new Column(findBar), "find-strip");
    arrange();
    listen(links);
    actions
        .commands()
        .offer(
            this,
            EDIT.command("Find in this conversation", this::find)
                .key(Shortcut.FIND)
                .slash("find")
                .when(this::isVisible),
            GO.command("Read the transcript with the keyboard", this::browse)
                .key(BROWSE)
                .when(this::isVisible));
    Controls.whileShown(
        this,
        () ->
            Subscription.combine(
                selector.track(),
                conversation.watch(finder::recount),
                conversation.footprint().watch(links::doubt),
                chat.bookmark().watch(() -> Platform.runLater(() -> seek(chat)))));
  }

  private void arrange() {
    StackPane layers = new StackPane(view, hint);
    StackPane.setAlignment(hint, Pos.BOTTOM_LEFT);
    setVgrow(layers, Priority.ALWAYS);
    layers.setPrefHeight(0);
    hint.setMouseTransparent(true);
    hint("");
    Controls.show(findStrip, false);
    getStyleClass().add("transcript");
    getChildren().addAll(findStrip, layers);
  }

  private void listen(Links links) {
    Node flow = view.flow;
    new Pointer(view, selector, links, this::hint).bind(flow);
    flow.setFocusTraversable(true);
    flow.setAccessibleText("Transcript");
    flow.setOnKeyPressed(
        key -> {
          if (flow.equals(key.getTarget())) {
            caret.pressed(key);
          }
        });
    flow.focusVisibleProperty().subscribe(this::focusMoved);
    flow.focusedProperty().subscribe(this::focusMoved);
    view.paintWith(this::paint);
    Stream.of(selector, finder, links).forEach(model -> model.watch(view::requestLayout));
  }

  private void focusMoved() {
    hint("");
    view.requestLayout();
    if (view.flow.isFocusVisible()) {
      caret.enter();
    }
  }

  /** Lets go of the conversation, for good. */
  public void dispose() {
    finder.search("", 0);
    view.flow.dispose();
  }

  public void follow() {
    view.follow();
  }

  /** Scrolls by a screen, up if the direction is negative. */
  public void page(int direction) {
    view.page(direction);
  }

  /** What Esc does here: it ends a search, or a visit with the keyboard. False if there is none. */
  public boolean dismiss() {
    if (findStrip.isVisible()) {
      closeFind();
    } else if (view.flow.isFocused() && selector.isByKeys()) {
      leave.run();
    } else {
      return false;
    }
    return true;
  }

  private void hold() {
    view.hold();
  }

  private void hint(String text) {
    hint.setText(Visible.line(text));
    hint.setVisible(!text.isEmpty());
  }

  /** From a search, the caret starts at the match. */
  private void browse() {
    finder.current().ifPresent(match -> selector.select(Selection.of(match), true));
    view.flow.requestFocus();
    caret.enter();
  }

  private void find() {
    if (findStrip.isVisible()) {
      findBar.focus();
    } else {
      Controls.show(findStrip, true);
      findBar.resume();
    }
  }

  private void seek(Chat chat) {
    if (getScene() != null) {
      chat.bookmark()
          .takeSought()
          .ifPresent(
              sought -> {
                Controls.show(findStrip, true);
                findBar.seek(sought);
              });
    }
  }

  private void closeFind() {
    finder.search("", 0);
    Controls.show(findStrip, false);
    leave.run();
  }

  private void revealMatch() {
    finder
        .current()
        .ifPresent(
            match -> {
              view.hold();
              selector.select(Selection.NONE, false);
              if (match.inDetail() && rows.get(match.row()) instanceof Foldable fold) {
                fold.setOpen(true);
              }
              RowCell cell = view.bring(match.row(), 0.4);
              paint();
              applyCss();
              view.flow.layout();
              view.reveal(cell.boundsInScene(match.range().getStart()));
            });
  }

  private void paint() {
    Selection selection = selector.get();
    boolean showsCaret = selector.isByKeys() && view.flow.isFocused();
    Optional<Finder.Match> current = finder.current();
    for (RowCell cell : List.copyOf(view.flow.visibleCells())) {
      int row = cell.index();
      cell.show(
          new Marks(
              selection.within(row, Integer.MAX_VALUE),
              showsCaret && selection.caret().row() == row ? selection.caret().offset() : null,
              finder.in(row).stream().map(Finder.Match::range).toList(),
              current.filter(match -> match.row() == row).orElse(null)));
    }
  }
}
