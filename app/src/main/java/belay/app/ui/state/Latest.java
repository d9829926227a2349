package belay.app.ui.state;

import java.util.function.Consumer;

/** Drops the answers to questions that a later one has overtaken. For the window's thread. */
public final class Latest {
  private int round;

  /** Whatever has been asked so far is of no more interest. */
  public void overtake() {
    round++;
  }

  /** Hands an answer on, unless it has been overtaken by the time that it comes. */
  public <T> Consumer<T> only(Consumer<T> then) {
    return only(then, _ -> {});
  }

  /** The second callback gets an answer that has been overtaken. */
  public <T> Consumer<T> only(Consumer<T> then, Consumer<T> late) {
    int asked = round;
    return answer -> (asked == round ? then : late).accept(answer);
  }
}
