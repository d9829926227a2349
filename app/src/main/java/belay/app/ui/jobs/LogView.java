package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Ticker;
import belay.app.ui.state.fold.Job;
import belay.core.protocol.Reply.NumberedLine;
import java.time.Duration;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A log's page beside a scroll bar that stands for the whole log. */
final class LogView extends StackPane {
  private static final Duration BETWEEN_READS = Duration.ofMillis(200);
  private static final double STEP = 20;
  private static final double SHORTEST_THUMB = 0.06;

  private final Log log;
  private final LogSearch search;
  private final LogText text = new LogText();
  private final ScrollBar bar = new ScrollBar();
  private final Label note = Controls.wrapped("", "muted", "log-note");
  private final Button toEnd = Controls.button("Go to the end", this::toEnd, "to-end", "small");
  private LogSearch.@Nullable Hit selected;
  private long top;
  private boolean drawing;
  private boolean readDue;

  LogView(Job job, Log log, LogSearch search) {
    this.log = log;
    this.search = search;
    text.setAccessibleText("Log of job " + job.id());
    bar.setAccessibleText("Place in the log");
    bar.setOrientation(Orientation.VERTICAL);
    bar.setMin(1);
    bar.valueProperty().subscribe((_, row) -> barMoved(row.doubleValue()));
    styled(this, "log").getChildren().addAll(new HBox(Controls.elastic(text), bar), note, toEnd);
    setAlignment(toEnd, Pos.BOTTOM_CENTER);
    text.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    List.of(ScrollEvent.SCROLL, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)
        .forEach(type -> text.addEventFilter(type, _ -> Platform.runLater(this::userMoved)));
    text.layoutBoundsProperty().subscribe((_, _) -> Platform.runLater(() -> place(true)));
    Controls.whileShown(
        this, () -> log.watch(this::draw).and(search.watch(this::draw)).and(job.watch(this::grew)));
    log.refresh();
  }

  void focus() {
    text.requestFocus();
  }

  private void grew() {
    if (!readDue) {
      readDue = true;
      Ticker.after(
          BETWEEN_READS,
          () -> {
            readDue = false;
            log.refresh();
          });
    }
  }

  private void draw() {
    place(text.show(log.lines()));
    LogSearch.Hit hit = search.hit().orElse(null);
    if (hit == null) {
      selected = null;
    } else if (!hit.equals(selected) && text.holds(hit.line())) {
      selected = hit;
      text.select(hit);
    }
    note.setText(log.note());
    note.setVisible(!log.note().isEmpty());
  }

  /** Scrolls to where the user should be, unless that is where the user has scrolled to. */
  private void place(boolean anew) {
    if (log.isFollowing()) {
      if (anew) {
        text.scrollToEnd();
      }
    } else if ((anew || top != log.top()) && text.holds(log.top())) {
      top = log.top();
      text.scrollTo(top);
    }
    drawBar();
  }

  private void drawBar() {
    int inSight = Math.max(1, text.inSight().size());
    long last = Math.max(1, log.rows() - inSight + 1);
    drawing = true;
    bar.setMax((double) last);
    bar.setVisibleAmount((last - 1.0) * Math.max(SHORTEST_THUMB, inSight / (log.rows() + 1.0)));
    bar.setBlockIncrement(inSight);
    bar.setValue((double) (log.isFollowing() ? last : Math.min(last, log.rowOf(log.top()))));
    drawing = false;
    bar.setVisible(last > 1);
    toEnd.setVisible(!log.isFollowing() && last > 1);
  }

  private void barMoved(double row) {
    if (!drawing) {
      if (row >= bar.getMax()) {
        toEnd();
      } else {
        log.moveToRow(Math.round(row));
      }
    }
  }

  private void toEnd() {
    text.deselect();
    top = 0;
    log.follow();
    place(true);
  }

  /** A selection holds the page still, or new output would carry it off. */
  private void userMoved() {
    List<NumberedLine> inSight = text.inSight();
    if (inSight.isEmpty()) {
      return;
    }
    top = inSight.getFirst().number();
    if (log.rowOf(inSight.getLast().number()) >= log.rows()
        && text.getSelection().getLength() == 0) {
      log.follow();
    } else {
      log.moveTo(top);
    }
  }

  /** Without Shift the keys scroll, since there is no caret to see. */
  private void pressed(KeyEvent key) {
    if (key.isShiftDown() || key.getCode().isLetterKey()) {
      Platform.runLater(this::userMoved);
      return;
    }
    switch (key.getCode()) {
      case UP -> scrollBy(-STEP);
      case DOWN -> scrollBy(STEP);
      case PAGE_UP -> scrollBy(STEP - text.getHeight());
      case PAGE_DOWN -> scrollBy(text.getHeight() - STEP);
      case HOME -> log.moveTo(1);
      case END -> toEnd();
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void scrollBy(double pixels) {
    text.scrollYBy(pixels);
    userMoved();
  }
}
