package belay.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.demo.Demo;
import belay.app.settings.Home;
import belay.app.ui.remote.Remote;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Memory;
import belay.app.ui.state.chat.Trays;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Mode;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.function.Consumer;

/** One engine and the window's view of it: the user's own, the demo's, or another machine's. */
final class Session {
  final Client client;
  final Desk desk;
  private final Runnable stop;
  private boolean closed;

  /** The unsent messages of one machine's conversations. */
  private record Drafts(Kept<Memory> memory, Kept<Trays> trays) {
    static Drafts in(Path folder, Consumer<String> faults) {
      return new Drafts(
          Kept.in(folder.resolve("drafts.json"), Memory.class, Memory.BLANK, faults),
          Kept.in(folder.resolve("attachments.json"), Trays.class, Trays.EMPTY, faults));
    }

    void write() {
      memory.write();
      trays.write();
    }
  }

  private Session(Client client, Drafts drafts, Mode mode, Runnable stop) {
    this.client = client;
    this.stop = stop;
    desk = new Desk(client, drafts.memory(), drafts.trays(), mode);
  }

  private static Session local(Engines.Running engine, Drafts drafts, Mode mode) {
    Client client = new Client(engine.connect(), new Pulse());
    return new Session(
        client,
        drafts,
        mode,
        () -> {
          drafts.write();
          engine.stop().run();
          client.close();
        });
  }

  static Session real(Engines engines, Home home, Consumer<String> faults) {
    Mode mode = home.settings().read().mode();
    return local(engines.start(), Drafts.in(home.data(), faults), mode);
  }

  /** Closing it stops nothing there. A message that had no answer yet goes back into its draft. */
  static Session remote(Remote remote, Home home, Consumer<String> faults) {
    Client client = new Client(remote.link(), new Pulse());
    String name = URLEncoder.encode(remote.host().name(), UTF_8);
    Drafts drafts = Drafts.in(home.data().resolve("machines").resolve(name), faults);
    return new Session(
        client,
        drafts,
        Mode.ASK,
        () -> {
          client.close();
          remote.machine().close();
          client.settle();
          drafts.write();
        });
  }

  /** The script's commands are Belay's own and stay in its scratch project, so nothing asks. */
  static Session demo(Engines engines) {
    Demo demo = Demo.create();
    Session session =
        local(
            engines.start(demo),
            new Drafts(new Kept<>(Memory.BLANK, _ -> {}), new Kept<>(Trays.EMPTY, _ -> {})),
            Mode.FULL);
    session.desk.use(Demo.ENDPOINT);
    session.desk.confineTo(demo.project().toString());
    session.desk.current().outbox().draft().set(Demo.OPENING);
    session.desk.current().outbox().send();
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
