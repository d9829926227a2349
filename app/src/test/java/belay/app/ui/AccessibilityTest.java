package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Preferences;
import belay.app.support.Answer;
import belay.app.ui.look.Shortcut;
import belay.core.protocol.Mode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AccessibilityTest extends WindowCase {
  private static final List<String> INKS =
      List.of(
          "-color-fg-default",
          "-color-fg-muted",
          "-color-accent-fg",
          "-color-success-fg",
          "-color-warning-fg",
          "-color-danger-fg",
          "-belay-magenta",
          "-belay-cyan");
  private static final List<String> PAPERS =
      List.of(
          "-color-bg-default",
          "-color-bg-overlay",
          "-color-bg-subtle",
          "-color-bg-inset",
          "-color-accent-subtle",
          "-color-success-subtle",
          "-color-warning-subtle",
          "-color-danger-subtle",
          "-belay-side",
          "-belay-hover",
          "-belay-current",
          "-belay-input");

  @Test
  void everyControlOfEveryScreenHasAName() {
    user.open(user.project);
    allAreNamed("Welcome to Belay");
    user.quit();
    start(
        Mode.ASK,
        Answer.call("write_file", Map.of("path", "a.txt", "content", "one")),
        Answer.shell("sleep 600", 0),
        Answer.text("```\ncode\n```\nAll done."));
    allAreNamed("What shall we work on?");
    user.say("Work");
    user.sees(".approval", "a.txt");
    allAreNamed("a.txt");
    user.click(".approval .primary");
    user.sees(".approval", "sleep 600");
    user.click(".approval .primary");
    user.sees("All done.");
    user.click(".job .command");
    allAreNamed("Restart");
    user.push(Shortcut.CHANGES);
    user.sees(".files", "a.txt");
    allAreNamed("a.txt");
    user.push(Shortcut.PALETTE);
    allAreNamed("Commands");
    user.robot.write("rename").type(KeyCode.ENTER);
    allAreNamed("Rename");
    user.push(Shortcut.SETTINGS);
    for (Node tab : user.read(() -> user.all(".section-tab"))) {
      user.robot.interact(((RadioButton) tab)::fire);
      allAreNamed("Settings");
    }
    user.closeWindow();
    allAreNamed("Stop and quit");
  }

  private void allAreNamed(String sign) {
    user.sees(sign);
    assertThat(
            user.read(
                () -> {
                  user.stage.getScene().getRoot().applyCss();
                  return user.all("*").stream()
                      .filter(
                          it ->
                              it instanceof ButtonBase
                                  || it instanceof TextInputControl
                                  || it instanceof ComboBoxBase
                                  || it.isFocusTraversable())
                      .filter(it -> name(it).isBlank())
                      .map(it -> it + " in " + it.getParent())
                      .toList();
                }))
        .as("without a name, by " + sign)
        .isEmpty();
  }

  /** What a field holds is not its name. */
  private static String name(Node node) {
    if (node.getAccessibleText() != null) {
      return node.getAccessibleText();
    }
    if (node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) instanceof Labeled caption) {
      return caption.getText();
    }
    return node instanceof Labeled face ? Objects.toString(face.getText(), "") : "";
  }

  @ParameterizedTest
  @EnumSource(names = {"LIGHT", "DARK"})
  void textHasTheContrastThatWcagAsksFor(Preferences.Shade theme) {
    user.home.preferences().update(it -> it.withTheme(theme));
    start(Mode.ASK);
    assertThat(luminance("-color-bg-default") < 0.5).isEqualTo(theme == Preferences.Shade.DARK);
    Stream<List<String>> special =
        Stream.of(
            List.of("-color-fg-subtle", "-belay-input"),
            List.of("-color-fg-subtle", "-belay-side"),
            List.of("-color-fg-emphasis", "-color-accent-emphasis"),
            List.of("-color-fg-default", "-belay-selection"));
    Map<String, Double> known = new HashMap<>();
    assertThat(
            Stream.concat(
                    special,
                    INKS.stream().flatMap(ink -> PAPERS.stream().map(paper -> List.of(ink, paper))))
                .filter(
                    pair -> {
                      double ratio =
                          (known.computeIfAbsent(pair.getFirst(), this::luminance) + 0.05)
                              / (known.computeIfAbsent(pair.getLast(), this::luminance) + 0.05);
                      return Math.max(ratio, 1 / ratio) < 4.5;
                    }))
        .isEmpty();
  }

  private double luminance(String role) {
    Color colour =
        user.read(
            () -> {
              Text probe = new Text();
              probe.setFill(null);
              probe.setStyle("-fx-fill: " + role);
              user.window.layers.strip.getChildren().add(probe);
              probe.applyCss();
              return (Color) probe.getFill();
            });
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
