package belay.app.ui.frame;

import static belay.app.ui.look.Controls.label;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Folders;
import belay.app.ui.look.MenuItems;
import belay.app.ui.look.Site;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.worktree.WorktreeChoice;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a conversation shows before its first message: the choice of its folder. */
final class Opening extends VBox {
  private final Desk desk;
  private final Chat chat;
  private final Site site;
  private final MenuButton folder =
      Controls.styled(new MenuButton("", new FontIcon(Feather.FOLDER)), "folder");

  Opening(Desk desk, Chat chat, Site site) {
    this.site = site;
    this.desk = desk;
    this.chat = chat;
    getStyleClass().add("opening");
    folder.setMnemonicParsing(false);
    getChildren()
        .addAll(
            label("What shall we work on?", "headline"),
            Controls.wrapped("The agent reads, edits and runs commands in this folder.", "muted"),
            folder,
            new WorktreeChoice(chat.ground().branching()));
    Controls.whileShown(this, () -> chat.watch(this::draw));
  }

  private void draw() {
    folder.setText(
        chat.ground().folder().isEmpty()
            ? "Choose a folder"
            : Folders.name(chat.ground().folder()));
    folder.setAccessibleText("Folder: " + folder.getText());
    folder
        .getItems()
        .setAll(
            desk.memory().get().folders().stream()
                .map(it -> MenuItems.of(Folders.path(it), () -> chat.ground().chooseFolder(it)))
                .toList());
    if (desk.isConfined()) {
      return;
    }
    if (!folder.getItems().isEmpty()) {
      folder.getItems().add(new SeparatorMenuItem());
    }
    folder.getItems().add(MenuItems.of("Browse…", () -> site.chooseFolder(chat, getScene())));
  }
}
