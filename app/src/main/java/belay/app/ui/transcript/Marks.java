package belay.app.ui.transcript;

import java.util.List;
import javafx.scene.control.IndexRange;
import org.jspecify.annotations.Nullable;

/**
 * What is painted on a row, by offsets in its text.
 *
 * @param caret absent unless the keyboard is at this row
 * @param current the match that the search is at, if it is in this row
 */
record Marks(
    IndexRange selected,
    @Nullable Integer caret,
    List<IndexRange> found,
    Finder.@Nullable Match current) {
  static final Marks NONE = new Marks(new IndexRange(0, 0), null, List.of(), null);

  /** A caret that stands for the end of the row is put at this offset. */
  Marks upTo(int end) {
    return caret == null ? this : new Marks(selected, Math.min(caret, end), found, current);
  }
}
