package belay.core.protocol;

/** A request could not be served. The message is a sentence for the person. */
public final class Refusal extends RuntimeException {
  /** Starts the message of a refusal that is owed to a mistake in Belay. */
  public static final String FAULT = "Belay has a fault: ";

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
