package belay.app.ui;

import belay.app.demo.Demo;
import belay.app.settings.Home;
import belay.app.ui.state.Client;
import belay.app.ui.state.Desk;
import belay.app.ui.state.Kept;
import belay.app.ui.state.Memory;
import belay.app.ui.state.Trays;
import belay.core.protocol.Mode;
import belay.core.storage.JsonFile;
import java.util.function.Consumer;

/** One engine and the window's view of it: the user's own, or the demo's. */
final class Session {
  final Client client;
  final Desk desk;
  private final Runnable stop;
  private boolean closed;

  private Session(Engines.Running engine, Kept<Memory> memory, Kept<Trays> trays, Mode mode) {
    client = new Client(engine.connect(), new Pulse());
    desk = new Desk(client, memory, trays, mode);
    stop =
        () -> {
          memory.write();
          trays.write();
          engine.stop().run();
          client.close();
        };
  }

  static Session real(Engines engines, Home home, Consumer<String> faults) {
    Mode mode = home.settings().read().mode();
    JsonFile<Memory> file =
        new JsonFile<>(home.data().resolve("drafts.json"), 1, Memory.class, Memory.BLANK);
    JsonFile<Trays> trays =
        new JsonFile<>(home.data().resolve("attachments.json"), 1, Trays.class, Trays.EMPTY);
    return new Session(engines.start(), Kept.in(file, faults), Kept.in(trays, faults), mode);
  }

  /** The script's commands are Belay's own and stay in its scratch project, so nothing asks. */
  static Session demo(Engines engines) {
    Demo demo = Demo.create();
    Session session =
        new Session(
            engines.start(demo),
            new Kept<>(Memory.BLANK, _ -> {}),
            new Kept<>(Trays.EMPTY, _ -> {}),
            Mode.FULL);
    session.desk.use(Demo.ENDPOINT);
    session.desk.confineTo(demo.project().toString());
    session.desk.current().draft().set(Demo.OPENING);
    session.desk.current().send();
    return session;
  }

  /** Blocks until the engine's jobs are gone, also when another thread began the closing. */
  synchronized void close() {
    if (!closed) {
      closed = true;
      stop.run();
    }
  }
}
