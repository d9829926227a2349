package belay.app.ui.frame;

import static belay.app.ui.look.Controls.iconButton;
import static belay.app.ui.look.Controls.label;

import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Emoji;
import belay.app.ui.look.Shortcut;
import belay.app.ui.menu.MenuOpener;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The conversation's title and folder, between the buttons that fold the outer columns. */
final class Header extends HBox {
  private final Desk desk;
  private final Label title = Controls.elastic(Emoji.in(label("", "strong", "chat-title")));
  private final Button jobs;

  Header(Desk desk, Commands commands, Runnable toggleSidebar, Runnable toggleJobs) {
    this.desk = desk;
    jobs = iconButton(Feather.ACTIVITY, Shortcut.JOBS.after("Jobs"), toggleJobs);
    getStyleClass().addAll("row", "header");
    getChildren()
        .addAll(
            new MenuOpener(commands),
            iconButton(Feather.SIDEBAR, Shortcut.SIDEBAR.after("Conversations"), toggleSidebar),
            title,
            new Whereabouts(desk, this),
            jobs);
  }

  /** With the panel folded away, its button is all that tells of running jobs. */
  void draw(boolean panelOpen) {
    Chat chat = desk.current();
    title.setText(desk.summaries().title(chat.id()));
    long running =
        chat.conversation().jobs().running().stream().filter(job -> !job.isDaemon()).count();
    jobs.setText(running == 0 || panelOpen ? "" : Long.toString(running));
  }
}
