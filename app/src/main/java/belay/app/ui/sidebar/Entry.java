package belay.app.ui.sidebar;

import belay.app.ui.state.desk.Summaries;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A line of the sidebar. */
sealed interface Entry {
  record Project(String folder) implements Entry {}

  /** Stands for the older conversations of a project. */
  record More(String folder, int count) implements Entry {}

  /** The heading that folds the archived conversations away. */
  record Archive(int count, boolean open) implements Entry {}

  /** A conversation. Its words are made only when it is in sight. */
  record Item(Summary summary, boolean current, boolean opening, boolean unseen, boolean inTouch)
      implements Entry {
    String id() {
      return summary.id();
    }

    String title() {
      return Summaries.title(summary);
    }

    /** What goes on in it; empty if nothing does. */
    String state() {
      if (!inTouch && summary.hasWorkHere()) {
        return "state unknown";
      }
      String activity =
          switch (summary.activity()) {
            case IDLE -> opening ? "opening" : unseen ? "finished" : "";
            case WORKING -> "working";
            case NEEDS_USER -> "needs you";
            case ELSEWHERE -> "in another Belay";
          };
      String jobs = summary.jobs() == 0 ? "" : Words.count(summary.jobs(), "job");
      return activity.isEmpty() || jobs.isEmpty() ? activity + jobs : activity + " · " + jobs;
    }

    /** A style class, which says in colour what the state says in words. */
    String tone() {
      if (!inTouch) {
        return "muted";
      }
      if (needsUser()) {
        return "warning";
      }
      return hasFinished() ? "success" : state().isEmpty() ? "muted" : "accent";
    }

    boolean needsUser() {
      return summary.activity() == Summary.Activity.NEEDS_USER;
    }

    boolean hasFinished() {
      return unseen && summary.activity() == Summary.Activity.IDLE;
    }

    String day(LocalDate today) {
      LocalDate day = LocalDate.ofInstant(summary.updated(), ZoneId.systemDefault());
      if (day.equals(today)) {
        return "Today";
      }
      String pattern =
          day.isAfter(today.minusWeeks(1))
              ? "EEE"
              : day.isAfter(today.minusYears(1)) ? "MMM d" : "MMM d, y";
      return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(day);
    }
  }
}
