package belay.app.ui.changes;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.DiffView;
import belay.app.ui.look.EvenRows;
import belay.app.ui.look.Visible;
import belay.core.protocol.Change;
import belay.core.protocol.Diff;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The changed files under their headings. In a preview each has a tick, which Space turns. */
final class FileList extends EvenRows<Item> {
  private static final int ROW_HEIGHT = 28;

  private final Reviewing model;
  private final Runnable chosen;
  private boolean drawing;

  FileList(Reviewing model, Runnable chosen) {
    super(ROW_HEIGHT, Integer.MAX_VALUE);
    this.model = model;
    this.chosen = chosen;
    getStyleClass().add("files");
    setAccessibleText("Changed files");

    setCellFactory(_ -> new ItemCell());
    getSelectionModel().selectedItemProperty().subscribe(this::announce);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.SPACE) {
            key.consume();
            model.toggle(changesOf(getSelectionModel().getSelectedItem()));
          }
        });
  }

  private void announce() {
    if (!drawing) {
      chosen.run();
    }
  }

  /** The selection stays with its file, or else near its place. */
  void draw() {
    List<Item> items = model.items();
    if (!items.equals(getItems())) {
      String path = chosen().map(Change::path).orElse("");
      int place = Math.max(0, getSelectionModel().getSelectedIndex());
      drawing = true;
      getItems().setAll(items);

      items.stream()
          .filter(item -> item instanceof Item.File(Change change) && change.path().equals(path))
          .findFirst()
          .or(() -> items.stream().skip(place).filter(Item.File.class::isInstance).findFirst())
          .or(() -> items.reversed().stream().findFirst())
          .ifPresent(getSelectionModel()::select);
      drawing = false;
    }
    lookupAll(".list-cell").forEach(cell -> ((ItemCell) cell).draw());
    announce();
  }

  /** Where the clashes are. */
  void toTop() {
    getSelectionModel().selectFirst();
    scrollTo(0);
  }

  /** On a heading, that is the first file below it. */
  Optional<Change> chosen() {
    return changesOf(getSelectionModel().getSelectedItem()).stream().findFirst();
  }

  private static List<Change> changesOf(@Nullable Item item) {
    return switch (item) {
      case Item.Heading heading -> heading.changes();
      case Item.File(Change change) -> List.of(change);
      case null -> List.of();
    };
  }

  private static HBox heading(Section section) {
    return Controls.row(Controls.elastic(label(section.title, "section", section.tone)));
  }

  private static HBox file(Change change) {
    int slash = change.path().lastIndexOf('/');
    Label name = label(Visible.line(change.path().substring(slash + 1)), "name");
    Label folder =
        label(Visible.line(change.path().substring(0, Math.max(0, slash))), "small", "muted");
    folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    HBox row = Controls.row(name, Controls.elastic(folder));
    if (change.kind() != Change.Kind.CHANGED) {
      row.getChildren().add(Controls.rigid(label(kind(change), "small", "muted")));
    }
    if (change.added() + change.removed() > 0) {
      row.getChildren().add(DiffView.counts(new Diff(List.of(), change.added(), change.removed())));
    }
    return row;
  }

  private static String kind(Change change) {
    return switch (change.kind()) {
      case CREATED -> "new";
      case DELETED -> "deleted";
      case CHANGED -> "changed";
    };
  }

  private Node tick(List<Change> changes, Preview preview) {
    CheckBox tick = styled(new CheckBox(), "tick");
    long ticked = changes.stream().filter(preview::isTicked).count();
    tick.setSelected(ticked == changes.size());
    tick.setIndeterminate(ticked > 0 && ticked < changes.size());
    tick.setFocusTraversable(false);
    tick.setAccessibleText("Undo");
    tick.setOnAction(_ -> model.toggle(changes));
    return tick;
  }

  private final class ItemCell extends ListCell<Item> {
    ItemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Item item, boolean empty) {
      super.updateItem(item, empty);
      draw();
    }

    void draw() {
      Item item = getItem();
      Controls.mark(this, "heading", item instanceof Item.Heading);
      if (item == null) {
        setGraphic(null);
        return;
      }
      List<Change> changes = changesOf(item);
      Change first = changes.getFirst();
      HBox row = item instanceof Item.Heading(Section section, _) ? heading(section) : file(first);
      model.preview().ifPresent(preview -> row.getChildren().addFirst(tick(changes, preview)));
      setGraphic(row);
      String state =
          model
              .preview()
              .map(
                  preview ->
                      changes.stream().allMatch(preview::isTicked) ? ", ticked" : ", not ticked")
              .orElse("");
      setAccessibleText(
          (item instanceof Item.Heading(Section section, _)
                  ? section.title
                  : first.path() + ", " + kind(first))
              + state);
    }
  }
}
