package belay.app.ui.terminal;

import belay.app.ui.look.Controls;
import com.techsenger.jeditermfx.core.Color;
import com.techsenger.jeditermfx.core.TerminalColor;
import com.techsenger.jeditermfx.core.TextStyle;
import com.techsenger.jeditermfx.core.emulator.ColorPalette;
import com.techsenger.jeditermfx.core.model.TerminalTypeAheadSettings;
import com.techsenger.jeditermfx.ui.FxTransformers;
import com.techsenger.jeditermfx.ui.settings.DefaultSettingsProvider;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The widget draws on a canvas, so it takes its font and colours from hidden, styled samples. */
final class Looks extends DefaultSettingsProvider {
  private static final int WHITE = 7;
  private static final int BRIGHT = 8;
  private static final double PALING = 0.4;

  final Group samples = new Group();

  private final Text ink = sample("ink");
  private final Text paper = sample("paper");
  private final Text selection = sample("selection");
  private final Text grey = sample("grey");
  private final List<Text> colours =
      Stream.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
          .map(this::sample)
          .toList();

  private final ColorPalette palette =
      new ColorPalette() {
        // White text would vanish in the light theme.
        @Override
        protected Color getForegroundByColorIndex(int index) {
          return index % BRIGHT == WHITE ? colour(ink) : colour(sampleOf(index));
        }

        // The light theme's colours are dark, and so is all text that is put on them.
        @Override
        protected Color getBackgroundByColorIndex(int index) {
          boolean light = fill(paper).getBrightness() > 0.5;
          return convert(fill(sampleOf(index)).interpolate(fill(paper), light ? PALING : 0));
        }
      };

  Looks() {
    samples.setVisible(false);
    samples.setManaged(false);
  }

  private Text sample(String name) {
    Text sample = Controls.styled(new Text(), "mono", "ansi", name);
    samples.getChildren().add(sample);
    return sample;
  }

  private Text sampleOf(int index) {
    return index == BRIGHT ? grey : colours.get(index % BRIGHT);
  }

  private static Color colour(Text sample) {
    return convert(fill(sample));
  }

  private static javafx.scene.paint.Color fill(Text sample) {
    return (javafx.scene.paint.Color) sample.getFill();
  }

  private static Color convert(javafx.scene.paint.Color colour) {
    return Objects.requireNonNull(FxTransformers.fromFxColor(colour));
  }

  void onChange(Runnable action) {
    ink.fontProperty().subscribe((_, _) -> action.run());
    paper.fillProperty().subscribe((_, _) -> action.run());
  }

  @Override
  public Font getTerminalFont() {
    return ink.getFont();
  }

  @Override
  public ColorPalette getTerminalColorPalette() {
    return palette;
  }

  @Override
  public TerminalColor getDefaultForeground() {
    return new TerminalColor(() -> colour(ink));
  }

  @Override
  public TerminalColor getDefaultBackground() {
    return new TerminalColor(() -> colour(paper));
  }

  @Override
  public TextStyle getSelectionColor() {
    return new TextStyle(getDefaultForeground(), new TerminalColor(() -> colour(selection)));
  }

  @Override
  public boolean useInverseSelectionColor() {
    return false;
  }

  /** The cursor stays lit, as the window's other carets do. */
  @Override
  public int caretBlinkingMs() {
    return Integer.MAX_VALUE;
  }

  /** {@link Keyboard} decides that. */
  @Override
  public boolean altSendsEscape() {
    return false;
  }

  /** The widget's bell would start AWT. */
  @Override
  public boolean audibleBell() {
    return false;
  }

  /** Guessed echoes could show a password. */
  @Override
  public TerminalTypeAheadSettings getTypeAheadSettings() {
    return new TerminalTypeAheadSettings(false, 0, TextStyle.EMPTY);
  }
}
