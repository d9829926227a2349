package belay.app.ui.setup;

import belay.app.settings.Key;
import belay.app.settings.Preset;
import belay.app.settings.Provider;
import belay.app.ui.look.Choices;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Folders;
import belay.app.ui.setup.Form.Keeping;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The key, and where it is kept. A saved key is never put back into a field. */
final class KeyField extends VBox {
  private final TextField secret = Field.input(new PasswordField(), "key", "");
  private final TextField variable =
      Field.input(new TextField(), "key-variable", "For example OPENAI_API_KEY");
  private final Choices<Keeping> keeping =
      new Choices<>(List.of(Keeping.values()), KeyField::name, this::touch);
  private final Label note = Controls.wrapped("", "small", "muted");
  private final Keeper keeper;
  private Map<String, Key> known = Map.of();
  private Keeping usual = Keeping.KEYCHAIN;
  private String baseUrl = "";

  /** Until the user has a say, the field shows what goes with the base URL. */
  private boolean touched;

  KeyField(Keeper keeper, Runnable entered) {
    this.keeper = keeper;
    secret.setAccessibleText("API key");
    variable.setAccessibleText("The variable that holds the API key");
    for (TextField field : List.of(secret, variable)) {
      field.setOnAction(_ -> entered.run());
    }
    secret.textProperty().subscribe(this::touch);
    variable.setOnKeyTyped(_ -> touch());
    getChildren().add(new Field("API key", new VBox(6, new VBox(secret, variable), note), keeping));
    keeper.run(keeper.keys::hasKeychain, this::offerKeychain, _ -> {});
    draw();
  }

  /** Forgets what was entered, for that was meant for another server. */
  void reset(String url) {
    known = keeper.keys.all();
    secret.clear();
    touched = false;
    follow(url);
  }

  void follow(String url) {
    baseUrl = Provider.canonical(url);
    if (!touched) {
      Optional<Preset> preset = Preset.at(url);
      Optional<String> name = preset.flatMap(Preset::variable);
      variable.setText(known.get(baseUrl) instanceof Key.Variable it ? it.name() : name.orElse(""));
      keeping.choose(
          switch (known.get(baseUrl)) {
            case Key.Variable _ -> Keeping.VARIABLE;
            case Key.Saved _ -> Keeping.FILE;
            case Key.InKeychain _ -> usual;
            case null -> name.flatMap(keeper.keys::variable).isPresent() ? Keeping.VARIABLE : usual;
          });
    }
    draw();
  }

  Keeping keeping() {
    return keeping.value();
  }

  String key() {
    return (keeping() == Keeping.VARIABLE ? variable : secret).getText();
  }

  void focus() {
    (keeping() == Keeping.VARIABLE ? variable : secret).requestFocus();
  }

  private void touch() {
    touched = true;
    draw();
  }

  private void offerKeychain(boolean present) {
    if (!present) {
      usual = Keeping.FILE;
      keeping.choose(keeping() == Keeping.KEYCHAIN ? usual : keeping());
      keeping.withdraw(Keeping.KEYCHAIN);
      draw();
    }
  }

  private void draw() {
    Controls.show(secret, keeping() == Keeping.KEYCHAIN || keeping() == Keeping.FILE);
    Controls.show(variable, keeping() == Keeping.VARIABLE);
    secret.setPromptText(prompt());
    note.setText(
        switch (keeping()) {
          case KEYCHAIN -> "Kept in the system's keychain, and sent to this base URL alone.";
          case FILE ->
              (usual == Keeping.FILE ? "No keychain was found. " : "")
                  + "Kept unencrypted in "
                  + Folders.path(keeper.home.config().toString())
                  + ", in a file that only you can read.";
          case VARIABLE ->
              keeper.keys.variable(variable.getText().strip()).isPresent()
                  ? "This variable is set. Only its name is kept."
                  : "Read from this environment variable when Belay starts. Only its name is kept.";
          case NONE -> "No key is sent, and one that was saved for this base URL is forgotten.";
        });
  }

  private String prompt() {
    if (known.containsKey(baseUrl) && !(known.get(baseUrl) instanceof Key.Variable)) {
      return "Leave empty to keep the saved key";
    }
    return Preset.at(baseUrl).flatMap(Preset::variable).isPresent()
        ? "Paste your key, and press Enter"
        : "Leave empty if the server needs none";
  }

  private static String name(Keeping how) {
    return switch (how) {
      case KEYCHAIN -> "Keychain";
      case FILE -> "File";
      case VARIABLE -> "Variable";
      case NONE -> "None";
    };
  }
}
