package belay.app.ui.look;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import belay.app.settings.Preferences;
import belay.app.ui.state.Kept;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;
import javafx.stage.Stage;

/** AtlantaFX under Belay's style sheets, light or dark as the user or the system has it. */
public final class Theme {
  private static final List<String> FONTS =
      List.of(
          "inter/Inter-Regular.otf",
          "inter/Inter-Italic.otf",
          "inter/Inter-SemiBold.otf",
          "inter/Inter-SemiBoldItalic.otf",
          "jetbrains_mono/JetBrainsMono-Regular.ttf",
          "jetbrains_mono/JetBrainsMono-Bold.ttf");

  private Theme() {}

  /** Before the first control is made, which would load the theme of JavaFX for nothing. */
  public static void apply(Stage stage, Scene scene, Kept<Preferences> preferences) {
    FONTS.forEach(font -> Font.loadFont(address("/com/formdev/flatlaf/fonts/" + font), 14));
    Stream.of(
            "colours.css",
            "controls.css",
            "durations.css",
            "window.css",
            "transcript.css",
            "changes.css",
            "jobs.css",
            "composer.css",
            "history.css",
            "worktree.css",
            "asking.css",
            "settings.css",
            "servers.css",
            "palette.css",
            "remote.css")
        .forEach(sheet -> scene.getStylesheets().add(address(sheet)));
    List<String> sheets = scene.getStylesheets();
    sheets.add(TextSize.set(scene, preferences.get().textSize()));
    preferences.watch(
        () -> {
          sheets.set(sheets.size() - 1, TextSize.set(scene, preferences.get().textSize()));
          scene
              .getPreferences()
              .setColorScheme(
                  switch (preferences.get().theme()) {
                    case SYSTEM -> null;
                    case LIGHT -> ColorScheme.LIGHT;
                    case DARK -> ColorScheme.DARK;
                  });
        });
    scene
        .getPreferences()
        .colorSchemeProperty()
        .subscribe(
            scheme -> {
              Application.setUserAgentStylesheet(base(scheme));
              // Or an open menu may be restyled first, and find none of the window's colours.
              if (stage.isShowing()) {
                scene.getRoot().applyCss();
              }
            });
    // JavaFX gives the system one icon: the first on Windows, and the second elsewhere.
    stage.getIcons().addAll(icon(32), icon(128));
  }

  public static Image icon(int size) {
    return new Image(address("/belay/app/icon-" + size + ".png"));
  }

  private static String base(ColorScheme scheme) {
    var theme = scheme == ColorScheme.DARK ? new PrimerDark() : new PrimerLight();
    return address(theme.getUserAgentStylesheet());
  }

  private static String address(String resource) {
    return Objects.requireNonNull(Theme.class.getResource(resource), resource).toExternalForm();
  }
}
