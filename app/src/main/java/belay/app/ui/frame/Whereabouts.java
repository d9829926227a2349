package belay.app.ui.frame;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Folders;
import belay.app.ui.look.Room;
import belay.app.ui.look.Visible;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Overview;
import belay.core.protocol.Summary;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;

/** The machine and folder of the conversation on show, and git's branch there. */
final class Whereabouts extends Label {
  private static final double NARROW = 640;
  private static final double SHARE = 0.4;

  private final Desk desk;
  private Optional<Summary> askedFor = Optional.empty();
  private String folder = "";
  private String branch = "";
  private boolean narrow;

  Whereabouts(Desk desk, Region column) {
    this.desk = desk;
    getStyleClass().addAll("small", "muted", "whereabouts");
    setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    setTooltip(new Tooltip());
    maxWidthProperty().bind(column.widthProperty().multiply(SHARE));
    Room.narrowerThan(
        NARROW,
        column,
        now -> {
          narrow = now;
          show(folder, branch);
        });
    show("", "");
    Controls.whileShown(this, () -> desk.watch(this::follow));
    Controls.onReturn(this, this::ask);
  }

  /** A summary changes as turns and jobs end, which is when a branch may have. */
  private void follow() {
    Optional<Summary> now = desk.summaries().find(desk.current().id());
    if (!now.equals(askedFor)) {
      askedFor = now;
      String other = now.map(Summary::workspace).orElse("");
      show(other, other.equals(folder) ? branch : "");
      ask();
    }
  }

  private void ask() {
    String asked = folder;
    if (!asked.isEmpty()) {
      desk.client()
          .ask(
              new Overview.ReadBranch(asked),
              found -> {
                if (asked.equals(folder)) {
                  show(asked, found.name());
                }
              },
              _ -> {});
    }
  }

  private void show(String where, String name) {
    folder = where;
    branch = name;
    String end = name.isEmpty() ? "" : " · " + Visible.line(name);
    // A long text loses its start, and the machine matters most.
    String machine = desk.client().host().map(host -> " on " + host).orElse("");
    setText(
        ((where.isEmpty() ? "" : (narrow ? Folders.name(where) : Folders.brief(where)) + end)
                + machine)
            .strip());
    getTooltip().setText((where + end + machine).strip());
  }
}
