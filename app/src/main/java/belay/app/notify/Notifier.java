package belay.app.notify;

import java.util.Map;

/** Shows notifications on the desktop. It may block, and is used by one thread at a time. */
public interface Notifier {
  /**
   * One notification. Its texts are plain, and of one line each.
   *
   * @param subject it takes the place of an earlier one with the same, where the system allows
   * @param clicked runs on any thread
   */
  record Note(String subject, String title, String body, Runnable clicked) {}

  /** Refused if the desktop has no way to show it. */
  void show(Note note);

  /** Takes back those that are on show, where the system allows. */
  default void clear() {}

  /** Loads nothing before the first notification. */
  static Notifier ofSystem(Map<String, String> environment) {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return new TrayNotifier();
    }
    return system.startsWith("Mac")
        ? new ScriptNotifier("/usr/bin/osascript")
        : new BusNotifier(environment);
  }
}
