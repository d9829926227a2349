package belay.app.ui.setup;

import static java.util.Objects.requireNonNullElse;

import belay.app.settings.Preset;
import belay.app.settings.Provider;
import belay.app.ui.look.Choices;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MenuItems;
import belay.core.model.Endpoint.Api;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The fields of the set-up screen. */
final class Fields extends VBox {
  private static final String CUSTOM = "Custom";

  final ModelField model;
  private final MenuButton presets = Controls.styled(new MenuButton(), "presets");
  private final TextField baseUrl =
      Field.input(new TextField(), "base-url", "For example https://example.com/v1");
  private final Choices<Api> api = new Choices<>(List.of(Api.values()), Api::title, () -> {});
  private final KeyField key;
  private final TextField window =
      Field.input(new TextField(), "context-window", "In tokens. Leave empty to ask the server.");
  private final TextArea headers =
      Field.input(new TextArea(), "headers", "Name: value, one on each line");
  private final VBox extras =
      new VBox(14, new Field("Context window", window), new Field("Extra headers", headers));
  private final Button more =
      Controls.button("Context window and headers…", () -> unfold(true), "link");

  private String savedServer = "";
  private String savedHeaders = "";

  /**
   * Makes empty fields.
   *
   * @param list asks for the server's models
   * @param test runs once a model is picked, or its window entered
   */
  Fields(Keeper keeper, Runnable list, Runnable test) {
    key = new KeyField(keeper, list);
    model = new ModelField(list, test);
    getStyleClass().add("fields");
    presets.setMaxWidth(Double.MAX_VALUE);
    presets.setMnemonicParsing(false);
    for (Preset preset : Preset.values()) {
      Optional<String> set = preset.variable().filter(it -> keeper.keys.variable(it).isPresent());
      String hint =
          preset.variable().isEmpty()
              ? " (on this computer)"
              : set.map(" (%s is set)"::formatted).orElse("");
      offer(preset.title() + hint, new Provider(preset.api(), preset.baseUrl(), ""));
    }
    offer(CUSTOM, new Provider(Api.CHAT, "", ""));
    headers.setPrefRowCount(2);
    window.setOnAction(_ -> test.run());
    baseUrl.setOnAction(_ -> key.focus());
    baseUrl.textProperty().subscribe(this::follow);
    getChildren()
        .addAll(
            new Field("Provider", presets),
            new Field("Base URL", baseUrl, api),
            key,
            model,
            more,
            extras);
    unfold(false);
  }

  void fill(Provider provider) {
    api.choose(provider.api());
    baseUrl.setText(provider.baseUrl());
    model.set(provider.model());
    window.setText(Objects.toString(provider.contextWindow(), ""));
    headers.clear();
    requireNonNullElse(provider.headers(), Map.<String, String>of())
        .forEach((name, value) -> headers.appendText(name + ": " + value + "\n"));
    savedServer = server(provider.baseUrl());
    savedHeaders = headers.getText();
    unfold(provider.contextWindow() != null || provider.headers() != null);
    key.reset(provider.baseUrl());
  }

  Form form() {
    return new Form(
        api.value(),
        baseUrl.getText(),
        model.text(),
        key.keeping(),
        key.key(),
        window.getText(),
        headers.getText());
  }

  void focus() {
    presets.requestFocus();
  }

  private void offer(String text, Provider blank) {
    presets.getItems().add(MenuItems.of(text, () -> choose(blank)));
  }

  private void choose(Provider blank) {
    fill(blank);
    if (blank.baseUrl().isEmpty()) {
      presets.setText(CUSTOM);
    }
    if (blank.baseUrl().isEmpty() || blank.baseUrl().contains("<")) {
      baseUrl.requestFocus();
    } else {
      key.focus();
    }
  }

  private void follow(String url) {
    presets.setText(
        Preset.at(url).map(Preset::title).orElse(url.isEmpty() ? "Choose a provider" : CUSTOM));
    key.follow(url);
    // Saved headers may be secrets, so like a saved key they stay with their server.
    if (headers.getText().isEmpty() || headers.getText().equals(savedHeaders)) {
      headers.setText(server(url).equals(savedServer) ? savedHeaders : "");
    }
  }

  private static String server(String url) {
    return url.strip().replaceFirst("(//[^/]*).*", "$1");
  }

  private void unfold(boolean open) {
    if (open && more.isFocused()) {
      Platform.runLater(window::requestFocus);
    }
    Controls.show(extras, open);
    Controls.show(more, !open);
  }
}
