package belay.core.tool;

import belay.core.protocol.Label;
import java.io.IOException;

/** A tool, with a record of its arguments. A nullable component is an optional argument. */
public interface Tool<A extends Record> {
  /** The name and description that the model sees. */
  record About<A>(String name, String description, Class<A> arguments) {}

  About<A> about();

  Label label(A arguments);

  /** Asked anew for each step and call. */
  default boolean isOfferedTo(Role agent) {
    return true;
  }

  /**
   * Blocks until done or cancelled. It calls {@link Call#require} before touching anything.
   *
   * @throws IOException for a fault with a file, which the model is told
   */
  Result run(A arguments, Call call) throws ToolFailure, IOException;
}
