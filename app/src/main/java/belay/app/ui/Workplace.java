package belay.app.ui;

import belay.app.ui.frame.Workbench;
import java.util.function.Supplier;

/** A session, and the workbench that shows it. */
final class Workplace {
  private final Session session;
  private final Supplier<Workbench> maker;
  private Workbench view;

  Workplace(Session session, Supplier<Workbench> maker) {
    this.session = session;
    this.maker = maker;
    view = maker.get();
  }

  Session session() {
    return session;
  }

  Workbench view() {
    return view;
  }

  /** Replaces the workbench. All that it showed is in the session. */
  void renew() {
    view.dispose();
    view = maker.get();
  }
}
