package belay.app.notify;

import belay.app.foreign.Programs;
import belay.core.protocol.Refusal;
import java.io.IOException;
import java.util.List;

/** The Notification Centre of macOS, through AppleScript, which is not told of clicks. */
record ScriptNotifier(String osascript) implements Notifier {
  private static final String SCRIPT =
      """
      on run argv
      display notification (item 3 of argv) with title (item 1 of argv) subtitle (item 2 of argv)
      end run\
      """;

  /** The texts are arguments, never script. The first is ours, so none is taken for an option. */
  @Override
  public void show(Note note) {
    try {
      Programs.start(List.of(osascript, "-e", SCRIPT, "Belay", note.title(), note.body()));
    } catch (IOException e) {
      throw new Refusal("Cannot use notifications: " + e.getMessage() + ".", e);
    }
  }
}
