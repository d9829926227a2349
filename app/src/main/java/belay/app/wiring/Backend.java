package belay.app.wiring;

import belay.app.demo.Demo;
import belay.app.settings.Home;
import belay.app.settings.Keys;
import belay.app.settings.Settings;
import belay.core.engine.Engine;
import belay.core.model.Endpoint;
import belay.core.protocol.Connection;
import belay.core.protocol.Update;
import belay.provider.Providers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** An engine in this process. It is also closed when a signal ends the process. */
public final class Backend implements AutoCloseable {
  /** The launcher keeps a variable that it changes under this prefix; empty means unset. */
  private static final String KEPT = "BELAY_USER_";

  private final Engine engine;
  private final Runnable afterwards;
  private boolean closed;

  private Backend(Engine engine, Runnable afterwards) {
    this.engine = engine;
    this.afterwards = afterwards;
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "quit"));
  }

  /** On the user's conversations and real providers. Refused if the settings are broken. */
  public static Backend real(Home home) {
    return real(home, _ -> {});
  }

  /** The same, for a client that will ask this endpoint at once. */
  public static Backend real(Home home, Endpoint first) {
    return real(home, providers -> providers.prepare(first));
  }

  private static Backend real(Home home, Consumer<Providers> headStart) {
    Map<String, String> environment = userEnvironment();
    var providers = new Providers(environment);
    headStart.accept(providers);
    Keys keys = home.keys(environment);
    List<String> exposed = keys.exposed();
    var options =
        new Engine.Options(home.settings().read().maxJobs(), environment, List.of(home.config()));
    var engine = new Engine(home.data(), providers, options);
    engine.conceal(exposed, keys.variables());
    return new Backend(engine, () -> {});
  }

  /** On the demo's folders and model, whatever the endpoint. Closing it closes the demo. */
  public static Backend demo(Demo demo) {
    var options = new Engine.Options(Settings.DEFAULT.maxJobs(), userEnvironment(), List.of());
    return new Backend(new Engine(demo.data(), _ -> demo.model(), options), demo::close);
  }

  public Connection connect(Consumer<Update> updates) {
    return engine.connect(updates);
  }

  /** Blocks until the turns have ended, the jobs are stopped and the clients have heard of it. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      engine.close();
      afterwards.run();
    }
  }

  static Map<String, String> userEnvironment() {
    var environment = new HashMap<>(System.getenv());
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.startsWith(KEPT)) {
                environment.remove(name);
                environment.compute(
                    name.substring(KEPT.length()), (_, _) -> value.isEmpty() ? null : value);
              }
            });
    return environment;
  }
}
