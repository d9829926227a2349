package belay.app.ui.look;

import belay.core.protocol.Mode;

/** The modes in words. */
public final class Modes {
  private Modes() {}

  public static String name(Mode mode) {
    return switch (mode) {
      case PLAN -> "Plan";
      case ASK -> "Ask";
      case AUTO -> "Auto";
      case FULL -> "Full access";
    };
  }

  public static String meaning(Mode mode) {
    return switch (mode) {
      case PLAN -> "only reads";
      case ASK -> "asks before commands and edits";
      case AUTO -> "works in a sandbox, and asks to leave it";
      case FULL -> "never asks";
    };
  }
}
