package belay.app.ui.sidebar;

import static belay.app.ui.look.Command.Group.GO;
import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.attention.Unseen;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Summary;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The conversations under their projects, each with its state. */
public final class Sidebar extends VBox {
  private final Desk desk;
  private final Listing listing;
  private final Runnable unfold;
  private final List<ConversationAction> conversationActions;
  private final ListView<Entry> list = styled(new ListView<>(), "conversations");
  private final StackPane card = new StackPane();
  private String current = "";

  /** The last arguments open the palette, and this column if it is folded away. */
  public Sidebar(Actions actions, Unseen unseen, Runnable search, Runnable unfold) {
    desk = actions.desk();
    listing = new Listing(desk, unseen);
    conversationActions = ConversationAction.all(desk.filer(), this::rename, this);
    this.unfold = unfold;
    getStyleClass().add("sidebar");
    Button create = button("New conversation", desk::startNew, "new");
    create.setGraphic(new FontIcon(Feather.PLUS));
    create.setMaxWidth(Double.MAX_VALUE);
    Controls.name(create, Shortcut.NEW.after("New conversation"));
    Button settings = button("Settings", actions::showSettings, "quiet", "settings");
    settings.setGraphic(new FontIcon(Feather.SETTINGS));
    Controls.name(settings, Shortcut.SETTINGS.after("Settings"));

    list.setAccessibleText("Conversations");
    list.setPlaceholder(
        Controls.wrapped("Your conversations will be listed here.", "muted", "nothing"));
    list.setCellFactory(_ -> new EntryCell(listing, this::offer));
    list.setOnKeyPressed(this::keyPressed);
    list.setOnContextMenuRequested(
        request ->
            offer(
                list.getFocusModel().getFocusedItem(),
                new Point2D(request.getScreenX(), request.getScreenY())));
    setVgrow(list, Priority.ALWAYS);
    getChildren().addAll(create, searchButton(search), card, list, settings);
    Controls.whileShown(
        this,
        () ->
            Subscription.combine(
                desk.watch(this::draw),
                listing.watch(this::draw),
                unseen.watch(this::draw),
                desk.filer().watch(this::ask)));
    Controls.onReturn(this, desk.summaries()::refresh);
    offerCommands(actions.commands());
  }

  /** Puts a control over Settings. */
  public void addToFoot(Node control) {
    getChildren().add(getChildren().size() - 1, control);
  }

  private static Button searchButton(Runnable search) {
    Button button = button("", search, "search");
    button.setGraphic(
        Controls.row(
            Controls.elastic(label("Search", "muted")),
            label(Shortcut.PALETTE.keys().getDisplayText(), "small", "muted")));
    button.setMaxWidth(Double.MAX_VALUE);
    button.setAccessibleText(Shortcut.PALETTE.after("Search"));
    return button;
  }

  private void offerCommands(Commands commands) {
    commands.offer(
        this,
        go("Next conversation", () -> listing.onward().stream().findFirst()).key(Shortcut.NEXT),
        go("Previous conversation", () -> listing.onward().reversed().stream().findFirst())
            .key(Shortcut.PREVIOUS),
        go("Conversation that needs you", listing::calling).key(Shortcut.modShift(KeyCode.A)),
        GO.command("List of conversations", this::focus).key(Shortcut.modShift(KeyCode.L)));
    commands.offer(
        this, conversationActions.stream().map(it -> it.command(desk)).toArray(Command[]::new));
  }

  private Command go(String name, Supplier<Optional<Entry.Item>> target) {
    return GO.command(name, () -> target.get().ifPresent(listing::open))
        .when(() -> target.get().isPresent());
  }

  private void focus() {
    unfold.run();
    list.getSelectionModel().select(Math.max(0, indexOf(current)));
    list.requestFocus();
  }

  /** Closes the card that is open. Returns whether there was one. */
  public boolean dismiss() {
    boolean open = card.isVisible();
    desk.filer().cancel();
    return open;
  }

  private void ask() {
    Optional<EndingCard> question =
        desk.filer().pending().map(pending -> new EndingCard(desk.filer(), pending));
    show(question);
    question.ifPresent(EndingCard::focus);
  }

  private void show(Optional<? extends Node> content) {
    if (card.isFocusWithin()) {
      list.requestFocus();
    }
    content.ifPresent(_ -> unfold.run());
    card.getChildren().setAll(content.stream().toList());
    Controls.show(card, content.isPresent());
  }

  private void rename(Summary conversation) {
    var field = new RenameCard(desk.filer(), conversation, this::dismiss);
    show(Optional.of(field));
    field.focus();
  }

  private void keyPressed(KeyEvent key) {
    Entry entry = list.getFocusModel().getFocusedItem();
    switch (key.getCode()) {
      case ENTER, SPACE -> listing.open(entry);
      case F2 -> conversation(entry).ifPresent(this::rename);
      case DELETE -> conversation(entry).ifPresent(desk.filer()::delete);
      default -> {}
    }
  }

  private static Optional<Summary> conversation(@Nullable Entry entry) {
    return entry instanceof Entry.Item item ? Optional.of(item.summary()) : Optional.empty();
  }

  private void offer(@Nullable Entry entry, Point2D at) {
    conversation(entry)
        .ifPresent(
            it ->
                new ContextMenu(
                        conversationActions.stream()
                            .filter(action -> action.applies().test(it))
                            .map(action -> action.item(it))
                            .toArray(MenuItem[]::new))
                    .show(getScene().getWindow(), at.getX(), at.getY()));
  }

  /** The keyboard stays with its conversation as that moves, and a newly opened one is in sight. */
  private void draw() {
    List<Entry> entries = listing.entries();
    if (!entries.equals(list.getItems())) {
      int line = list.getFocusModel().getFocusedIndex();
      Optional<Summary> focused = conversation(list.getFocusModel().getFocusedItem());
      list.getItems().setAll(entries);
      int moved = focused.map(it -> indexOf(it.id())).orElse(-1);
      list.getSelectionModel().select(moved < 0 ? Math.min(line, entries.size() - 1) : moved);
    }
    if (!current.equals(desk.current().id())) {
      current = desk.current().id();
      if (indexOf(current) >= 0) {
        Controls.bringIntoSight(list, indexOf(current));
      }
    }
  }

  private int indexOf(String id) {
    List<Entry> entries = list.getItems();
    return IntStream.range(0, entries.size())
        .filter(at -> entries.get(at) instanceof Entry.Item item && item.id().equals(id))
        .findFirst()
        .orElse(-1);
  }
}
