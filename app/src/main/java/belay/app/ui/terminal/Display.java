package belay.app.ui.terminal;

import belay.app.ui.look.Controls;
import com.techsenger.jeditermfx.core.model.StyleState;
import com.techsenger.jeditermfx.core.model.TerminalTextBuffer;
import com.techsenger.jeditermfx.ui.TerminalAction;
import com.techsenger.jeditermfx.ui.TerminalActionProvider;
import com.techsenger.jeditermfx.ui.TerminalCopyPasteHandler;
import com.techsenger.jeditermfx.ui.TerminalPanel;
import com.techsenger.jeditermfx.ui.settings.SettingsProvider;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import org.jspecify.annotations.Nullable;

/** The library's panel, kept from starting AWT and from drawing while nothing changes. */
final class Display extends TerminalPanel {
  /** The others open links through AWT, or take keys that shells and editors use. */
  private static final Set<String> ACTIONS =
      Set.of("Copy", "Paste", "Select All", "Page Up", "Page Down");

  private static final int SCROLL_BAR = 8;

  private final AtomicBoolean changed = new AtomicBoolean();
  private final AtomicBoolean awake = new AtomicBoolean(true);
  private volatile @Nullable Timeline timer;

  Display(SettingsProvider settings, TerminalTextBuffer buffer, StyleState style) {
    super(settings, buffer, style);
  }

  /** The panel's timer would keep JavaFX at sixty frames a second, and no method restarts it. */
  @Override
  public void init() {
    super.init();
    try {
      Field field = TerminalPanel.class.getDeclaredField("myRepaintTimeLine");
      field.setAccessible(true);
      Timeline found = (Timeline) field.get(this);
      found.stop();
      found.setCycleCount(1);
      found.setOnFinished(_ -> rest(found));
      found.play();
      timer = found;
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError("The terminal library has changed", failure);
    }
    // Its skin settles on a width only after the shell has been told its size.
    getScrollBar().setMinWidth(SCROLL_BAR);
    getScrollBar().setPrefWidth(SCROLL_BAR);
    getScrollBar().visibleProperty().bind(getScrollBar().minProperty().lessThan(0));
    getCanvas().sceneProperty().subscribe(this::repaint);
  }

  private void rest(Timeline finished) {
    awake.set(false);
    if (changed.getAndSet(false) && isOnShow() && !awake.getAndSet(true)) {
      Platform.runLater(finished::playFromStart);
    }
  }

  /** In another conversation, a flood costs the window's thread nothing. */
  private boolean isOnShow() {
    return getCanvas().getScene() != null;
  }

  /** From any thread, and also from the constructor of the superclass. */
  @Override
  public void repaint() {
    super.repaint();
    Timeline ready = timer;
    if (ready != null) {
      changed.set(true);
      if (isOnShow() && !awake.getAndSet(true)) {
        Platform.runLater(ready::playFromStart);
      }
    }
  }

  void restyle() {
    reinitFontAndResize();
    repaint();
  }

  @Override
  public List<TerminalAction> getActions() {
    return super.getActions().stream().filter(it -> ACTIONS.contains(it.getName())).toList();
  }

  @Override
  public @Nullable TerminalActionProvider getNextProvider() {
    return null;
  }

  @Override
  protected TerminalCopyPasteHandler createCopyPasteHandler() {
    return new TerminalCopyPasteHandler() {
      @Override
      public void setContents(String text, boolean selection) {
        Controls.copy(text);
      }

      // An escape could end a bracketed paste early, and have the rest run.
      @Override
      public @Nullable String getContents(boolean selection) {
        String text = Clipboard.getSystemClipboard().getString();
        return text == null ? null : text.replace("\033", "");
      }
    };
  }
}
