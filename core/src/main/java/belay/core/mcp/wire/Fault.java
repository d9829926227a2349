package belay.core.mcp.wire;

/** What went wrong with a server, as a clause that can follow its name and a colon. */
public final class Fault extends Exception {
  public enum Kind {
    /** The server is there, and has refused one request. */
    REFUSED,
    /** The server turned the request away unread, so a new session may send it again. */
    SESSION_EXPIRED,
    BROKEN
  }

  private final Kind kind;

  public Fault(String message) {
    this(Kind.BROKEN, message);
  }

  Fault(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
