package belay.core.agent;

import static java.util.stream.Collectors.joining;

import belay.core.job.Handle;
import belay.core.job.Reports;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.TodoList;
import java.util.List;

/** Tells a model whose history has changed under it where things stand, its jobs above all. */
final class Bearings {
  private static final String FILES_MAY_DIFFER =
      "Files may differ from what this history shows, so read them again before you rely on them.";

  private Bearings() {}

  static String summary(String notes, String lastStep, Setting setting) {
    return Reports.FROM_BELAY
        + "\nThe history was too long. The user's messages are above, and these are your notes on the rest. Go on from here.\n\n"
        + notes
        + (lastStep.isEmpty() ? "" : "\n\nYour last step:\n" + lastStep)
        + todos(setting)
        + skills(setting.guidance().used())
        + "\n\n"
        + jobs(setting.jobs().running(), setting);
  }

  private static String todos(Setting setting) {
    var list = new TodoList();
    setting.journal().entries().forEach(entry -> list.apply(entry.seq(), entry.event()));
    return list.isFinished() ? "" : "\n\nYour to-do list:\n" + list.text();
  }

  private static String skills(List<String> used) {
    return used.isEmpty()
        ? ""
        : "\n\nThe text of these skills is gone. Load again those that you still follow: "
            + String.join(", ", used);
  }

  static void afterChangeOfModel(Setting setting) {
    if (!setting.jobs().running().isEmpty()) {
      tell("You have taken this conversation over from another model.", setting);
    }
  }

  /** Needless if nothing was ever done. */
  static void afterRewind(Setting setting) {
    if (hasActed(setting)) {
      tell("The user has taken the conversation back to this point. " + FILES_MAY_DIFFER, setting);
    }
  }

  static void afterFork(List<Handle> left, Setting setting) {
    String others =
        left.isEmpty()
            ? ""
            : " These jobs run in that one, and their ids mean nothing here:\n"
                + setting.reports().list(left);
    if (hasActed(setting) || !left.isEmpty()) {
      tell("This is a fork of another conversation. " + FILES_MAY_DIFFER + others, setting);
    }
  }

  private static boolean hasActed(Setting setting) {
    return setting.journal().entries().stream()
        .anyMatch(
            entry ->
                entry.event() instanceof Stored.CallStarted || entry.event() instanceof JobEvent);
  }

  private static void tell(String what, Setting setting) {
    List<Handle> running = setting.jobs().running();
    setting
        .journal()
        .record(
            new Stored.Notified(
                Reports.FROM_BELAY + "\n" + what + "\n" + jobs(running, setting),
                running.stream().map(Handle::id).toList()));
  }

  /** Every one of them, however small the window. */
  private static String jobs(List<Handle> running, Setting setting) {
    return running.isEmpty()
        ? "You have no job under way."
        : running.stream()
            .map(job -> setting.reports().list(List.of(job)))
            .collect(joining("\n", "Your jobs, which must not be started again:\n", ""));
  }
}
