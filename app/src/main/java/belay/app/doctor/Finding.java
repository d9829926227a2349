package belay.app.doctor;

/** What a check found. Unless all is well, the text ends with the remedy. It holds no key. */
public record Finding(Level level, String text) {
  public enum Level {
    OK,
    /** Belay works, with less. */
    WARNING,
    FAULT
  }

  public static Finding ok(String text) {
    return new Finding(Level.OK, text);
  }

  public static Finding warning(String text) {
    return new Finding(Level.WARNING, text);
  }

  public static Finding fault(String text) {
    return new Finding(Level.FAULT, text);
  }
}
