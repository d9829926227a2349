package belay.app.ui;

import belay.app.remote.ssh.Host;
import belay.app.ui.attention.Herald;
import belay.app.ui.attention.Unseen;
import belay.app.ui.frame.Workbench;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A session, and the workbench that shows it. */
final class Workplace {
  final Session session;
  final Unseen unseen;

  /** Absent on this computer. */
  final @Nullable Host host;

  private final Function<Unseen, Workbench> maker;
  private Workbench view;

  Workplace(
      Session session,
      @Nullable Host host,
      Herald herald,
      Consumer<Workplace> show,
      Function<Unseen, Workbench> maker) {
    this.session = session;
    this.host = host;
    this.maker = maker;
    unseen = new Unseen(session.desk, herald, () -> show.accept(this));
    view = maker.apply(unseen);
  }

  Workbench view() {
    return view;
  }

  /** Replaces the workbench. All that it showed is in the session. */
  void renew() {
    view.dispose();
    view = maker.apply(unseen);
  }
}
