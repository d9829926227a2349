package belay.core.model;

import java.util.function.Consumer;

/** A language model behind some provider. */
public interface Model {
  /**
   * Blocks until the reply has ended, and passes its pieces on as they come. Cancelling closes the
   * connection at once. Failure and cancellation are endings of the result, never exceptions.
   */
  Completion complete(Prompt prompt, Listener deltas, Cancellation cancellation);

  /** Hears of a reply while it is under way. */
  interface Listener extends Consumer<Delta> {
    default void retrying(Retry retry) {}

    /** For a reply that is not shown as it comes. */
    static Listener ofRetries(Consumer<Retry> action) {
      return new Listener() {
        @Override
        public void accept(Delta delta) {}

        @Override
        public void retrying(Retry retry) {
          action.accept(retry);
        }
      };
    }
  }
}
