package belay.app.ui.transcript;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.mark;
import static belay.app.ui.look.Controls.styled;
import static belay.app.ui.look.Controls.whileShown;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MarkIcon;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Aside;
import belay.app.ui.state.fold.Call;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Mark;
import belay.app.ui.state.fold.Notice;
import belay.app.ui.state.fold.Row;
import belay.app.ui.state.fold.Thought;
import belay.app.ui.state.fold.Unread;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.TurnEnd;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Makes the cell for a row.
 *
 * @param hold keeps the view from following the end, for a row that is about to open
 */
record Cells(Chat chat, Actions actions, Links links, Gallery gallery, Runnable hold) {

  RowCell of(Row row) {
    return switch (row) {
      case Row.Said said -> said(said);
      case Row.Pictures pictures -> pictures(pictures);
      case Row.Prose prose -> new ProseCells(chat.conversation().rows(), links).of(prose);
      case Unread _ -> new RowCell(styled(new Region(), "unread"));
      case Call call -> new RowCell(new CallRow(call, this));
      case Thought thought -> new RowCell(new NoteRow(thought, Feather.MESSAGE_CIRCLE, hold));
      case Notice notice -> new RowCell(new NoteRow(notice, Feather.BELL, hold));
      case Aside aside -> new RowCell(new NoteRow(aside, icon(aside), hold));
      case Row.Ending ending -> new RowCell(ending(ending));
      case Row.Reviewed reviewed -> new RowCell(reviewed(reviewed));
      case Row.Foot _ -> new RowCell(foot());
    };
  }

  private static Feather icon(Aside aside) {
    return switch (aside.kind()) {
      case SUMMARY -> Feather.MINIMIZE_2;
      case REWIND -> Feather.CORNER_UP_LEFT;
      case GUIDANCE -> Feather.BOOK_OPEN;
      case PROBLEM -> Feather.ALERT_TRIANGLE;
      case FORK -> Feather.GIT_BRANCH;
      case ATTACHMENT -> Feather.PAPERCLIP;
      case MODEL -> Feather.CPU;
    };
  }

  private RowCell said(Row.Said said) {
    RichText text = new RichText(said.block().runs(), 0, links);
    StackPane box = styled(new StackPane(text), "said");
    mark(box, "first", said.first());
    mark(box, "last", said.last());
    if (chat.isSubagent()) {
      return new RowCell(box, text);
    }
    Deed editing =
        new Deed(
            "Edit this message, or go back to it", () -> chat.rewinding().choose(said.message()));
    RowCell cell = new RowCell(box, text).onEnter(editing);
    return said.first()
        ? cell.with(
            styled(
                Controls.iconButton(Feather.EDIT_2, editing.name(), editing.action()),
                "edit-message"))
        : cell;
  }

  private RowCell pictures(Row.Pictures row) {
    List<Button> thumbnails =
        row.images().stream().map(it -> gallery.thumbnail(it.name(), it.picture())).toList();
    FlowPane strip = styled(new FlowPane(), "pictures");
    strip.getChildren().addAll(thumbnails);
    Button first = thumbnails.getFirst();
    return new RowCell(strip).onEnter(new Deed(first.getAccessibleText(), first::fire));
  }

  private Region ending(Row.Ending ending) {
    if (ending.end().kind() != TurnEnd.Kind.FAILED) {
      Label text = Controls.flowing(Controls.wrapped(ending.text(), "muted"));
      return styled(Controls.row(new MarkIcon(Mark.STOPPED), text), "ending");
    }
    HBox steps =
        Controls.row(
            button("Retry", chat.steering()::sendNow), button("Settings", actions::showSettings));
    Banner advice = new Banner(Feather.ALERT_TRIANGLE, "danger");
    advice.say(ending.text());
    Conversation conversation = chat.conversation();
    whileShown(
        steps,
        () ->
            conversation.watch(
                () -> Controls.show(steps, !chat.isSubagent() && conversation.endedWith(ending))));
    return styled(new VBox(8, advice, steps), "ending");
  }

  private Region reviewed(Row.Reviewed row) {
    if (row.event() instanceof ReviewEvent.Undone undone && !undone.notice().isEmpty()) {
      String tone = undone.failures().isEmpty() ? "muted" : "warning";
      return styled(
          Controls.row(
              styled(new StackPane(new FontIcon(Feather.ROTATE_CCW)), "mark-icon"),
              Controls.flowing(Controls.wrapped(row.text(), tone)),
              button("Bring back…", () -> actions.offerRedo(undone.undo()), "quiet")),
          "ending");
    }
    Banner banner = new Banner(Feather.ALERT_TRIANGLE, "warning");
    banner.say(row.text());
    return styled(new StackPane(banner), "ending");
  }

  private Region foot() {
    Label working = label("Working…", "muted", "small");
    Conversation conversation = chat.conversation();
    whileShown(
        working,
        () ->
            conversation.watch(
                () -> {
                  working.setText(
                      conversation.status().isAwaitingCheckpoint()
                          ? "Taking a checkpoint of the folder. The first is the slowest…"
                          : conversation.status().isCompacting()
                              ? "Summarising the conversation to make room…"
                              : "Working…");
                  working.setVisible(
                      conversation.isWorking()
                          && conversation.isInTouch()
                          && conversation.approval().isEmpty());
                }));
    return styled(Controls.row(working), "foot");
  }
}
