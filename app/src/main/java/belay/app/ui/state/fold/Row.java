package belay.app.ui.state.fold;

import belay.app.ui.markdown.Block;
import belay.core.protocol.Attachment;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.TurnEnd;
import java.util.List;

/** One cell of the transcript. */
public sealed interface Row
    permits Row.Said,
        Row.Pictures,
        Unread,
        Row.Prose,
        Row.Ending,
        Row.Reviewed,
        Row.Foot,
        Foldable {
  /** What copying the row gives. */
  String text();

  /** What parts that text from the row before. */
  default String separator() {
    return "\n\n";
  }

  /** A message of the user's, known by the number of its event. */
  record Message(long seq, String text, List<Attachment> attachments) {}

  /** A line of the user's message. */
  record Said(Message message, Block block, boolean first, boolean last) implements Row {
    @Override
    public String text() {
      return block.text();
    }

    @Override
    public String separator() {
      return block.gap().text();
    }
  }

  /** The images of the user's message. */
  record Pictures(List<Attachment.Image> images) implements Row {
    @Override
    public String text() {
      return String.join(", ", images.stream().map(Attachment::name).toList());
    }
  }

  /** A block of the model's reply. */
  record Prose(Block block) implements Row {
    static List<Row> of(List<Block> blocks) {
      return blocks.stream().<Row>map(Prose::new).toList();
    }

    @Override
    public String text() {
      return block.kind() == Block.Kind.CODE_START ? "" : block.text();
    }

    @Override
    public String separator() {
      int depth = Math.max(0, block.nesting().lists() - 1);
      String marker = block.marker().isEmpty() ? "" : "  ".repeat(depth) + block.marker() + " ";
      return block.gap().text() + marker;
    }
  }

  /** A turn that did not simply finish, known by the number of the event that ended it. */
  record Ending(long seq, TurnEnd end) implements Row {
    @Override
    public String text() {
      return end.text().isEmpty() ? "Stopped." : end.text();
    }
  }

  /** An undo, or a checkpoint that failed. */
  record Reviewed(long seq, ReviewEvent event) implements Row {
    @Override
    public String text() {
      return switch (event) {
        case ReviewEvent.CheckpointFailed(String text) -> text;
        case ReviewEvent.Undone undone ->
            (undone.text() + ". " + String.join(" ", undone.failures())).strip();
      };
    }
  }

  /** Always the last row. It says when the agent is at work. */
  record Foot() implements Row {
    @Override
    public String text() {
      return "";
    }

    @Override
    public String separator() {
      return "";
    }
  }
}
