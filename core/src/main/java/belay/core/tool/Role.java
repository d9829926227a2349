package belay.core.tool;

/** The kinds of agent, which are not all offered the same tools. */
public enum Role {
  /** The one that the user talks to. */
  MAIN,
  SUBAGENT,
  READ_ONLY_SUBAGENT
}
