package belay.app.ui.setup;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.row;
import static belay.app.ui.look.Controls.styled;

import belay.app.settings.Preset;
import belay.app.settings.Provider;
import belay.app.settings.Settings;
import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import belay.app.ui.look.Theme;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Sets up the model, and offers the demo. Whatever goes wrong, what was typed stays. */
public final class SetupScreen extends ScrollPane {
  /** What the screen leads to. Each may throw a {@link Refusal}. */
  public interface Exits {
    Client client();

    /** Takes the change, and leaves the screen. */
    void use(Keeper.InUse model);

    /** Takes the change, and stays. */
    void update(Keeper.InUse model);

    /** Puts saved settings in force, whether or not they have a model. */
    void adjust(Settings settings);

    void startDemo();
  }

  /** Room for the buttons under a message. */
  private static final double MARGIN = 56;

  /** At the usual text size, before anything is unfolded. */
  private static final double FORM_HEIGHT = 600;

  private final Keeper keeper;
  private final Exits exits;
  private final Trial trial;

  /**
   * Fills the fields from the settings.
   *
   * @param back leaves without a change; absent on the first run, when there is nowhere to go
   */
  public SetupScreen(Keeper keeper, Exits exits, @Nullable Runnable back) {
    this.keeper = keeper;
    this.exits = exits;
    trial = new Trial(keeper, exits::client, this::reveal);
    HBox buttons = row(button("Test", trial::test), Controls.spacer());
    if (back != null) {
      buttons.getChildren().add(button("Cancel", back, "quiet"));
    }
    buttons.getChildren().add(button(back == null ? "Start" : "Save", this::save, "primary"));
    Node heading =
        back == null
            ? heading("Welcome to Belay", "A coding agent that never loses a command.")
            : label("Providers", "headline");
    VBox page = styled(new VBox(heading, trial.fields, trial, buttons, demoOffer()), "setup-page");
    if (back != null) {
      List<Node> parts = page.getChildren();
      attempt(() -> parts.add(parts.size() - 1, new ModelList(keeper, trial, exits::update)));
    }
    getStyleClass().add("setup");
    StackPane sheet = new StackPane(page);
    if (back == null) {
      // Near the middle of a tall window, and yet it stays put as the form grows.
      sheet.paddingProperty().bind(heightProperty().map(this::headroom));
    }
    setContent(sheet);
    setFitToWidth(true);
    setFitToHeight(true);
    page.setMinHeight(USE_PREF_SIZE);
    attempt(
        () ->
            Optional.ofNullable(keeper.home.settings().read().provider())
                .or(this::suggestion)
                .ifPresent(trial.fields::fill));
  }

  public void focus() {
    trial.fields.focus();
  }

  public void report(String problem) {
    trial.report(problem);
  }

  private Insets headroom(Number height) {
    double spare = Math.max(0, height.doubleValue() - FORM_HEIGHT * TextSize.scale(this));
    return new Insets(Math.floor(spare * 0.4), 0, 0, 0);
  }

  /** Scrolls no further than it must, so the form stays put wherever there is room. */
  private void reveal(Node part) {
    applyCss();
    layout();
    double sight = getViewportBounds().getHeight();
    double hidden = getContent().getLayoutBounds().getHeight() - sight;
    if (sight > 0 && hidden > 0) {
      Bounds place = part.getBoundsInParent();
      double top = Math.max(getVvalue() * hidden, place.getMaxY() + MARGIN - sight);
      setVvalue(Math.clamp(Math.min(top, place.getMinY() - MARGIN) / hidden, 0, 1));
    }
  }

  public static Node heading(String title, String sentence) {
    ImageView icon = new ImageView(Theme.icon(128));
    icon.setFitWidth(48);
    icon.setFitHeight(48);
    VBox words = new VBox(label(title, "headline"), label(sentence, "muted"));
    return styled(row(icon, words), "setup-heading");
  }

  private Node demoOffer() {
    VBox words =
        new VBox(
            label("No key at hand?", "strong"),
            Controls.wrapped("A scripted model runs real commands for you.", "small", "muted"));
    return styled(
        row(Controls.flowing(words), button("Try the demo", () -> attempt(exits::startDemo))),
        "offer");
  }

  /** The first provider whose key is at hand. Nothing is sent to it before the user asks. */
  private Optional<Provider> suggestion() {
    return Stream.of(Preset.values())
        .filter(preset -> preset.variable().flatMap(keeper.keys::variable).isPresent())
        .map(preset -> new Provider(preset.api(), preset.baseUrl(), ""))
        .findFirst();
  }

  private void save() {
    Form form = trial.fields.form();
    report("");
    keeper.run(() -> form.save(keeper), exits::use, this::report);
  }

  private void attempt(Runnable action) {
    try {
      action.run();
    } catch (Refusal refusal) {
      report(Client.reason(refusal));
    }
  }
}
