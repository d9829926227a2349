package belay.app.ui.terminal;

import belay.app.ui.state.shell.Terminal;
import com.techsenger.jeditermfx.core.util.TermSize;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** What one shell has printed. It goes on following the shell while it is out of sight. */
final class Screen extends StackPane {
  final Terminal terminal;

  private final Widget widget;
  private final Node canvas;

  Screen(Terminal terminal) {
    this.terminal = terminal;
    Looks looks = new Looks();
    widget = new Widget(looks);
    canvas = widget.display().getCanvas();
    canvas.setAccessibleRole(AccessibleRole.TEXT_AREA);
    canvas.setAccessibleText("Terminal");
    // Tab belongs to the shell, so nobody must come in by it.
    canvas.setFocusTraversable(false);
    looks.onChange(widget.display()::restyle);
    new Keyboard(widget).attach();
    widget.getPane().setMinSize(0, 0);
    getStyleClass().add("screen");
    getChildren().addAll(looks.samples, widget.getPane());
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  /** The shell starts once its size is known, so that its first prompt fits. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    widget.getPane().layout();
    TermSize size = widget.display().getTerminalSizeFromComponent();
    if (size != null && widget.getTtyConnector() == null) {
      terminal.open(size.getColumns(), size.getRows());
      widget.setTtyConnector(new Line(terminal));
      widget.start();
    }
  }

  void focus() {
    canvas.requestFocus();
  }

  String excerpt() {
    return widget.excerpt();
  }

  void dispose() {
    widget.close();
  }
}
