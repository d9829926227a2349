package belay.app.ui.composer;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Modes;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Mode;
import java.util.List;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** Chooses how much the agent may do unasked. */
final class ModeMenu extends MenuButton {
  private final Chat chat;
  private final ToggleGroup group = new ToggleGroup();
  private boolean brief;

  ModeMenu(Chat chat, Runnable chosen) {
    this.chat = chat;
    getStyleClass().addAll("quiet", "mode");
    setPopupSide(Side.TOP);
    Controls.rigid(this);
    for (Mode mode : Mode.values()) {
      RadioMenuItem item = new RadioMenuItem(Modes.name(mode) + ": " + Modes.meaning(mode));
      item.setToggleGroup(group);
      item.setOnAction(
          _ -> {
            chat.steering().setMode(mode);
            chosen.run();
          });
      getItems().add(item);
    }
    Controls.whileShown(
        this, () -> chat.conversation().watch(this::draw).and(chat.watch(this::draw)));
  }

  /** A warning is never left out. */
  void setBrief(boolean brief) {
    this.brief = brief;
    draw();
  }

  private void draw() {
    Mode mode = chat.conversation().mode();
    boolean sandboxed = chat.ground().sandboxTrouble().isEmpty();
    String whole =
        Modes.name(mode) + (mode != Mode.AUTO ? "" : sandboxed ? " (sandboxed)" : " (no sandbox)");
    setText(brief && sandboxed ? Modes.name(mode) : whole);
    setAccessibleText("Mode: " + whole);
    Controls.mark(this, "full", mode == Mode.FULL);
    group.selectToggle(group.getToggles().get(List.of(Mode.values()).indexOf(mode)));
  }
}
