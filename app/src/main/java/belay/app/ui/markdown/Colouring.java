package belay.app.ui.markdown;

import belay.app.ui.syntax.Highlighter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Highlights the lines of code among blocks that come in order. */
final class Colouring {
  private @Nullable Highlighter highlighter;

  /** One that goes on from here, and leaves this one where it is. */
  Colouring branch() {
    Colouring branch = new Colouring();
    branch.highlighter = highlighter == null ? null : highlighter.branch();
    return branch;
  }

  List<Block> next(List<Block> blocks) {
    return blocks.stream().map(this::next).toList();
  }

  private Block next(Block block) {
    if (block.kind() == Block.Kind.CODE_START) {
      String language = block.text().split("[\\s,{:]", 2)[0];
      highlighter = language.isEmpty() ? null : new Highlighter(language);
    }
    return block.kind() == Block.Kind.CODE && highlighter != null
        ? block.with(highlighter.next(block.text()).stream().map(Run::of).toList())
        : block;
  }
}
