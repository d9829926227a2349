package belay.app.ui.composer;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Modes;
import belay.app.ui.state.Chat;
import belay.app.ui.state.Conversation;
import belay.core.protocol.Mode;
import java.util.List;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** Chooses how much the agent may do unasked. */
final class ModeMenu extends MenuButton {
  ModeMenu(Chat chat, Runnable chosen) {
    getStyleClass().addAll("quiet", "mode");
    setPopupSide(Side.TOP);
    Controls.rigid(this);
    ToggleGroup group = new ToggleGroup();
    for (Mode mode : Mode.values()) {
      RadioMenuItem item = new RadioMenuItem(Modes.name(mode) + ": " + Modes.meaning(mode));
      item.setToggleGroup(group);
      item.setOnAction(
          _ -> {
            chat.setMode(mode);
            chosen.run();
          });
      getItems().add(item);
    }
    Conversation conversation = chat.conversation();
    Runnable draw = () -> draw(conversation.mode(), chat.sandboxTrouble().isEmpty(), group);
    Controls.whileShown(this, () -> conversation.watch(draw).and(chat.watch(draw)));
  }

  private void draw(Mode mode, boolean sandbox, ToggleGroup group) {
    setText(
        Modes.name(mode) + (mode != Mode.AUTO ? "" : sandbox ? " (sandboxed)" : " (no sandbox)"));
    setAccessibleText("Mode: " + getText());
    Controls.mark(this, "full", mode == Mode.FULL);
    group.selectToggle(group.getToggles().get(List.of(Mode.values()).indexOf(mode)));
  }
}
