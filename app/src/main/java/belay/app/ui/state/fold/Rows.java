package belay.app.ui.state.fold;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.collections.ObservableListBase;

/**
 * The rows of a transcript in order, each with the number of the event that made it. A stored reply
 * is one {@link Unread} until somebody comes near it, so opening a conversation parses nothing.
 */
public final class Rows extends ObservableListBase<Row> {
  /** The number of what is yet to be stored. */
  static final long LIVE = Long.MAX_VALUE;

  private final List<Row> rows = new ArrayList<>(List.of(new Row.Foot()));

  /** They never fall. */
  private final List<Long> seqs = new ArrayList<>(List.of(LIVE));

  @Override
  public Row get(int index) {
    return rows.get(index);
  }

  @Override
  public int size() {
    return rows.size();
  }

  /** The index of the {@link Row.Foot}. */
  public int end() {
    return size() - 1;
  }

  public long seq(int index) {
    return seqs.get(index);
  }

  public List<Long> seqs() {
    return List.copyOf(seqs);
  }

  /** The first row of this event, or of the next one that has a row. */
  public int firstOf(long seq) {
    return -1 - Collections.binarySearch(seqs, seq, (it, sought) -> it < sought ? -1 : 1);
  }

  /** A live row is counted from the last event, since its own number is not known yet. */
  public Place place(int index, double offset) {
    long seq = seq(Math.clamp(firstOf(LIVE) - 1, 0, index));
    return new Place(seq, index - firstOf(seq), offset);
  }

  /** Parses the replies in these rows and within reach of them. Returns whether there were any. */
  public boolean read(int first, int last, int reach) {
    boolean any = false;
    for (int i = first; i <= last + reach && i < size(); i++) {
      any |= read(i);
    }
    int before = size();
    for (int i = first - 1; i >= 0 && first - i + size() - before <= reach; i--) {
      any |= read(i);
    }
    return any;
  }

  /** Parses the reply in this row, if it is unread. Returns whether it was. */
  public boolean read(int index) {
    if (get(index) instanceof Unread unread) {
      replace(index, 1, seq(index), unread.rows());
      return true;
    }
    return false;
  }

  void append(long seq, List<? extends Row> fresh) {
    replace(end(), 0, end() == 0 ? seq : Math.max(seq, seq(end() - 1)), fresh);
  }

  /** Touches only the rows that differ, and those in place, so the view keeps its position. */
  void replace(int from, int count, long seq, List<? extends Row> fresh) {
    int shared = Math.min(count, fresh.size());
    for (int i = 0; i < shared; i++) {
      if (!get(from + i).equals(fresh.get(i))) {
        beginChange();
        nextSet(from + i, rows.set(from + i, fresh.get(i)));
        endChange();
      }
    }
    int at = from + shared;
    beginChange();
    if (count > shared) {
      nextRemove(at, List.copyOf(rows.subList(at, from + count)));
      rows.subList(at, from + count).clear();
      seqs.subList(at, from + count).clear();
    } else if (fresh.size() > shared) {
      rows.addAll(at, fresh.subList(shared, fresh.size()));
      seqs.addAll(at, Collections.nCopies(fresh.size() - shared, seq));
      nextAdd(at, from + fresh.size());
    }
    endChange();
  }

  /** Gives the live rows the number of the event that has stored them. */
  void store(long seq) {
    Collections.fill(seqs.subList(firstOf(LIVE), end()), seq);
  }
}
