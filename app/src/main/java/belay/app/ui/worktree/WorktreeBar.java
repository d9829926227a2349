package belay.app.ui.worktree;

import static belay.app.ui.look.Command.Group.CONVERSATION;
import static belay.app.ui.look.Command.Group.FILE;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Latecomer;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Worktree;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip over a conversation that has a worktree. Over any other it takes no room. */
public final class WorktreeBar extends VBox {
  private final WorktreeState model;
  private final Label words = Controls.elastic(Controls.label("", "small", "muted"));
  private final Label caveat = Controls.wrapped("", "small", "warning", "caveat");
  private final HBox strip;
  private final Banner gone;
  private final Banner fault;

  public WorktreeBar(WorktreeState model, Chat chat, Actions actions) {
    this.model = model;
    Desk desk = actions.desk();
    strip =
        Controls.styled(
            Controls.row(
                new FontIcon(Feather.GIT_BRANCH),
                words,
                Controls.button("Bring back…", model::proposeBringingBack),
                Controls.button("Remove…", model::proposeRemoval, "quiet")),
            "strip");
    gone = new Banner(Feather.GIT_BRANCH, "warning", Controls.button("Restore", model::restore));
    fault = new Banner(Feather.ALERT_TRIANGLE, "danger");
    Controls.show(strip, false);
    getStyleClass().add("worktree");
    getChildren()
        .addAll(
            Latecomer.of(chat, strip),
            caveat,
            Controls.styled(gone, "across"),
            Controls.styled(fault, "across"));

    Runnable startNew =
        () -> {
          desk.startNew();
          desk.current().ground().branching().want(true);
        };
    actions
        .commands()
        .offer(
            this,
            FILE.command("New conversation in a worktree", startNew).slash("worktree"),
            CONVERSATION
                .command("Bring the worktree's changes back", model::proposeBringingBack)
                .when(strip::isVisible),
            CONVERSATION
                .command("Remove the worktree", model::proposeRemoval)
                .when(strip::isVisible),
            CONVERSATION.command("Restore the worktree", model::restore).when(gone::isVisible));
    Controls.whileShown(
        this,
        () -> model.watch(this::draw).and(desk.watch(this::draw)).and(chat.watch(model::look)));
    Controls.onReturn(this, model::look);
  }

  private void draw() {
    boolean has = model.worktree().isPresent();
    Controls.show(strip, has && model.isThere());
    words.setText(
        model.isBusy()
            ? "Asking git…"
            : model.news().isEmpty() ? "Works in a worktree" : model.news());
    caveat.setText(Visible.line(model.worktree().map(Worktree::caveat).orElse("")));
    Controls.show(caveat, model.isThere() && !caveat.getText().isEmpty());
    gone.say(
        has && !model.isThere()
            ? "This conversation's worktree is gone. Restore it to go on, with what was committed."
            : "");
    fault.say(Visible.text(model.fault()));
  }
}
