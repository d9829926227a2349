package belay.app.ui.state.fold;

import belay.app.ui.markdown.Markdown;
import belay.app.ui.markdown.MarkdownStream;
import belay.core.model.Delta;
import belay.core.model.Message;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reply under way, which keeps its stretch of the transcript's rows up to date. */
final class Streaming {
  private final Rows rows;
  private final MarkdownStream markdown = new MarkdownStream();
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder unthought = new StringBuilder();
  private @Nullable Thought thought;
  private int shown;
  private int settled;
  private int open;

  Streaming(Rows rows) {
    this.rows = rows;
  }

  void add(Delta delta) {
    (delta.kind() == Delta.Kind.TEXT ? text : unthought).append(delta.text());
  }

  /** Shows the deltas that came since the last time, all in one go. */
  void show() {
    if (!unthought.isEmpty()) {
      thought().append(unthought.toString());
      unthought.setLength(0);
    }
    if (shown < text.length()) {
      MarkdownStream.Step step = markdown.append(text.substring(shown));
      shown = text.length();
      replace(
          settled,
          open,
          Row.Prose.of(Stream.concat(step.settled().stream(), step.open().stream()).toList()));
      settled += step.settled().size();
      open = step.open().size();
    }
  }

  private Thought thought() {
    if (thought == null) {
      thought = new Thought();
      replace(0, 0, List.of(thought));
      settled++;
    }
    return thought;
  }

  /** Puts the whole reply in the place of what was streamed. */
  void finish(Message.Assistant reply) {
    if (shown > 0) {
      show();
    }
    if (!reply.reasoning().isBlank()) {
      thought().finish(reply.reasoning());
    } else if (thought != null) {
      replace(0, 1, List.of());
      thought = null;
      settled--;
    }
    int prose = thought == null ? 0 : 1;
    if (shown == 0 && !reply.text().isBlank()) {
      replace(prose, 0, List.of(new Unread(reply.text())));
    } else if (shown > 0 && !(markdown.isExact() && reply.text().contentEquals(text))) {
      replace(prose, settled + open - prose, Row.Prose.of(Markdown.parse(reply.text())));
    }
  }

  void discard() {
    replace(0, settled + open, List.of());
  }

  private void replace(int from, int count, List<Row> fresh) {
    rows.replace(rows.firstOf(Rows.LIVE) + from, count, Rows.LIVE, fresh);
  }
}
