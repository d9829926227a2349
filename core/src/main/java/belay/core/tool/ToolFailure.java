package belay.core.tool;

/** A call that did nothing. The message tells the model why, and what to do next. */
public final class ToolFailure extends Exception {
  private final String summary;

  public ToolFailure(String summary, String message) {
    super(message, null, false, false);
    this.summary = summary;
  }

  static ToolFailure badArguments(String message) {
    return new ToolFailure("wrong arguments", message);
  }

  static ToolFailure interrupted() {
    return new ToolFailure("not run", "The turn was interrupted before this call ran.");
  }

  Result result() {
    return new Result("Error: " + getMessage(), true, summary, null);
  }
}
