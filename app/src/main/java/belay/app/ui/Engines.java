package belay.app.ui;

import belay.app.demo.Demo;
import belay.app.remote.ssh.OpenSsh;
import belay.core.protocol.Connection;
import belay.core.protocol.Update;
import java.util.function.Consumer;
import java.util.function.Function;

/** Starts the engines that the window talks to. Either may throw a {@link Refusal}. */
public interface Engines {
  /** The engine of the user's own conversations. */
  Running start();

  /** An engine on the demo's folders and model. Stopping it closes the demo. */
  Running start(Demo demo);

  /** The way to the engines of other machines. */
  OpenSsh ssh();

  /**
   * An engine at work.
   *
   * @param stop blocks until its turns have ended and its jobs are gone
   */
  record Running(Function<Consumer<Update>, Connection> connect, Runnable stop) {}
}
