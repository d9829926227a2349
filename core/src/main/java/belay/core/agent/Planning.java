package belay.core.agent;

import belay.core.job.Reports;
import belay.core.protocol.Event;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Mode;
import belay.core.protocol.Stored;
import java.util.List;

/** Tells the model when Plan mode begins and ends: by notices, which leave the prompt as it is. */
final class Planning {
  private static final String ON =
      Reports.FROM_BELAY
          + "\nPlan mode is on: you can read, but change nothing.\nAnswer a question directly. For a"
          + " change, study the code first, then call submit_plan.";
  private static final String OFF = Reports.FROM_BELAY + "\nPlan mode is off.";

  private final Setting setting;
  private volatile String told = OFF;
  private volatile boolean everTold;

  Planning(Setting setting) {
    this.setting = setting;
    setting.journal().subscribe(0, update -> apply(update.event()));
  }

  private void apply(Event event) {
    switch (event) {
      case Stored.Notified(String text, _) when text.equals(ON) || text.equals(OFF) -> {
        told = text;
        everTold = true;
      }
      case HistoryEvent.Compacted _, HistoryEvent.Rewound _ when everTold -> told = "";
      default -> {}
    }
  }

  /** Only between steps. */
  void remind() {
    String now = setting.permissions().mode() == Mode.PLAN ? ON : OFF;
    if (!now.equals(told) && setting.tools().takesPlans()) {
      setting.journal().record(new Stored.Notified(now, List.of()));
    }
  }
}
