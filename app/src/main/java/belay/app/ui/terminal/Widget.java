package belay.app.ui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.techsenger.jeditermfx.core.TerminalExecutorServiceManager;
import com.techsenger.jeditermfx.core.TextStyle;
import com.techsenger.jeditermfx.core.model.StyleState;
import com.techsenger.jeditermfx.core.model.TerminalTextBuffer;
import com.techsenger.jeditermfx.core.util.CharUtils;
import com.techsenger.jeditermfx.ui.JediTermFxWidget;
import com.techsenger.jeditermfx.ui.TerminalPanel;
import com.techsenger.jeditermfx.ui.settings.SettingsProvider;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** The library's widget, with a {@link Display} and with threads that do not hold up a quit. */
final class Widget extends JediTermFxWidget {
  private static final int RECENT_LINES = 200;

  private record Threads(ScheduledExecutorService writer, ExecutorService reader)
      implements TerminalExecutorServiceManager {
    @Override
    public ScheduledExecutorService getSingleThreadScheduledExecutor() {
      return writer;
    }

    @Override
    public ExecutorService getUnboundedExecutorService() {
      return reader;
    }

    @Override
    public void shutdownWhenAllExecuted() {
      writer.shutdown();
      reader.shutdown();
    }
  }

  Widget(Looks looks) {
    super(looks);
  }

  Display display() {
    return (Display) getTerminalPanel();
  }

  void type(String keys) {
    if (getTtyConnector() != null) {
      display().getTerminalOutputStream().sendBytes(keys.getBytes(UTF_8), true);
      display().getScrollBar().setValue(display().getScrollBar().getMax());
    }
  }

  /** The selection, or else the last lines. */
  String excerpt() {
    String selected = display().selectedTextProperty().get();
    if (selected != null && !selected.isBlank()) {
      return selected;
    }
    TerminalTextBuffer buffer = getTerminalTextBuffer();
    var text = new StringBuilder();
    buffer.modify(
        () -> {
          int first = -Math.min(buffer.getHistoryLinesCount(), RECENT_LINES);
          for (int i = first; i < buffer.getScreenLinesCount(); i++) {
            text.append(buffer.getLine(i).getText());
            text.append(buffer.getLine(i).isWrapped() ? "" : "\n");
          }
        });
    return text.toString().replace(Character.toString(CharUtils.DWC), "").strip();
  }

  @Override
  protected StyleState createDefaultStyle() {
    var style = new StyleState();
    style.setDefaultStyle(
        new TextStyle(
            mySettingsProvider.getDefaultForeground(), mySettingsProvider.getDefaultBackground()));
    return style;
  }

  @Override
  protected TerminalPanel createTerminalPanel(
      SettingsProvider settings, StyleState style, TerminalTextBuffer buffer) {
    return new Display(settings, buffer, style);
  }

  /**
   * A flood keeps its reader busy, which must not hold one of the few carriers of virtual threads.
   */
  @Override
  protected TerminalExecutorServiceManager createExecutorServiceManager() {
    return new Threads(
        Executors.newSingleThreadScheduledExecutor(Thread.ofVirtual().factory()),
        Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory()));
  }
}
