package belay.app.ui;

import belay.app.demo.Demo;
import belay.app.settings.Home;
import belay.app.ui.remote.Remote;
import belay.app.ui.state.chat.Drafts;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Mode;

/** One engine and the window's view of it: the user's own, the demo's, or another machine's. */
final class Session {
  final Client client;
  final Desk desk;
  private final Runnable stop;
  private boolean closed;

  private Session(Client client, Drafts drafts, Mode mode, Runnable stop) {
    this.client = client;
    this.stop = stop;
    desk = new Desk(client, drafts, mode);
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

  static Session real(Engines engines, Home home, Drafts drafts) {
    Mode mode = home.settings().read().mode();
    return local(engines.start(), drafts, mode);
  }

  /** Closing it stops nothing there. A message that had no answer yet goes back into its draft. */
  static Session remote(Remote remote, Drafts drafts) {
    Client client = new Client(remote.link(), new Pulse());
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
    Session session = local(engines.start(demo), Drafts.unsaved(), Mode.FULL);
    session.desk.models().use(Demo.ENDPOINT);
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
