package belay.core.protocol;

/**
 * What a job runs, and where.
 *
 * @param command of work that is no process, the words that describe it
 */
public record JobSpec(
    String command, String folder, boolean tty, Kind kind, Confinement confinement) {
  /** Set for every command, so that a program can tell that Belay runs it. */
  public static final String VARIABLE = "BELAY_JOB";

  public enum Kind {
    COMMAND,
    /** What a command that said {@code &} left running. */
    DETACHED,
    /** What a command left running by itself, such as a build tool's daemon. */
    DAEMON,
    SUBAGENT,
    MCP_CALL;

    public boolean hasProcesses() {
      return this != SUBAGENT && this != MCP_CALL;
    }

    /** Nobody asked for it, so its end wakes nobody. */
    public boolean isLeftover() {
      return this == DETACHED || this == DAEMON;
    }

    /** The outcome of a stop that no census follows. */
    public Outcome stopped(Outcome.Stopper by) {
      return this == MCP_CALL ? new Outcome.Abandoned(by) : new Outcome.Stopped(by, null, null);
    }
  }

  /** Work that is no process. */
  public static JobSpec task(Kind kind, String description, String folder) {
    return new JobSpec(description, folder, false, kind, Confinement.NONE);
  }

  /** The command, or the kind of work and its description. */
  public String title() {
    return switch (kind) {
      case COMMAND, DETACHED, DAEMON -> command;
      case SUBAGENT -> "Subagent: " + command;
      case MCP_CALL -> "MCP call: " + command;
    };
  }

  public JobSpec as(Kind other) {
    return new JobSpec(command, folder, tty, other, confinement);
  }

  public JobSpec in(Confinement other) {
    return new JobSpec(command, folder, tty, kind, other);
  }
}
