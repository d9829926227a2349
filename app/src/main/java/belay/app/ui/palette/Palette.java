package belay.app.ui.palette;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.PickList;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Overview;
import belay.core.protocol.Summary;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Lies over the workbench for as long as it has the focus. The arrows choose, and Enter acts. */
public final class Palette extends StackPane {
  private final Desk desk;
  private final Commands commands;
  private final Runnable home;
  private final Lookup lookup;
  private final PickList<Option> list =
      new PickList<>("Results", OptionCell::new, this::choose, Option.Heading.class::isInstance);
  private final TextField field = list.field("Search commands, conversations and messages");
  private final Label status = label("", "small", "muted", "status");
  private final VBox sheet = styled(new VBox(field, list, status), "palette");
  private Subscription focusWatch = Subscription.EMPTY;
  private @Nullable Node focusBefore;

  /** The last argument takes the focus when what had it before is gone. */
  public Palette(Desk desk, Commands commands, Runnable home) {
    this.desk = desk;
    this.commands = commands;
    this.home = home;
    lookup = new Lookup(desk);
    field.setOnAction(_ -> list.chosen().ifPresent(this::choose));
    field.textProperty().subscribe((_, text) -> look(text));
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(() -> field.setAccessibleHelp(list.chosen().map(OptionCell::words).orElse("")));
    sheet.setAccessibleRole(AccessibleRole.DIALOG);
    sheet.setAccessibleText("Palette");
    getStyleClass().add("veil");
    setMinSize(0, 0);
    setVisible(false);
    setOnMousePressed(
        press -> {
          if (equals(press.getTarget())) {
            leave();
          }
        });
    addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    Shortcut.STOP.bind(this, this::leave);
    lookup.watch(this::draw);
    commands.offer(
        this,
        Command.Group.GO
            .command("Search everything", this::toggle)
            .key(Shortcut.PALETTE)
            .slash("search"));
  }

  public void toggle() {
    if (isVisible()) {
      leave();
      return;
    }
    // Not sooner, since JavaFX styles hidden nodes too.
    if (getChildren().isEmpty()) {
      getChildren().add(sheet);
      applyCss();
    }
    lookup.begin(
        commands.applying().stream()
            .filter(it -> !Shortcut.PALETTE.equals(it.shortcut()))
            .toList());
    list.choose(0);
    focusBefore = getScene().getFocusOwner();
    setVisible(true);
    field.requestFocus();
    focusWatch =
        getScene()
            .focusOwnerProperty()
            .subscribe(
                _ -> {
                  if (!Controls.hasFocus(this)) {
                    close();
                  }
                });
  }

  private void close() {
    focusWatch.unsubscribe();
    setVisible(false);
    field.clear();
    lookup.end();
  }

  private void leave() {
    close();
    home.run();
    // A button that was clicked would be pressed again by the next space.
    if (focusBefore != null && !(focusBefore instanceof ButtonBase)) {
      focusBefore.requestFocus();
    }
    focusBefore = null;
  }

  private void look(String text) {
    lookup.look(text);
    list.choose(0);
  }

  private void draw() {
    List<Option> options = lookup.options();
    if (!options.equals(list.getItems())) {
      int chosen = list.chosen().map(options::indexOf).orElse(0);
      list.getItems().setAll(options);
      list.choose(Math.max(0, chosen));
    }
    status.setText(lookup.status());
  }

  private void keyPressed(KeyEvent key) {
    if (key.getCode() == KeyCode.TAB) {
      key.consume();
      var _ = list.takes(key.isShiftDown() ? KeyCode.UP : KeyCode.DOWN);
    }
  }

  private void choose(Option option) {
    switch (option) {
      case Option.Heading _ -> {}
      case Option.Do(Command command) -> leaveFor(command::run);
      case Option.Open(Summary it) -> leaveFor(() -> desk.open(it.id()));
      case Option.Match(_, Overview.Hit hit) ->
          leaveFor(() -> desk.openAt(hit.transcript(), hit.match(), hit.seq()));
    }
  }

  private void leaveFor(Runnable action) {
    leave();
    action.run();
  }
}
