package belay.app.remote;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import java.io.IOException;

/** What came of an attempt to reach a server. */
public sealed interface Dial {
  record Reached(Wire wire, Frame.Welcome welcome) implements Dial {}

  /** The reason is a sentence or two for the person. */
  record Failed(String reason, Remedy remedy) implements Dial {}

  enum Remedy {
    /** The network may come back by itself. */
    WAIT,
    /** Trying again is no use until the person has done something, and may get them banned. */
    ACT,
    /** This Belay can be copied over. */
    COPY
  }

  /** Blocks for the server's first line. */
  static Reached greeting(Wire wire) throws IOException {
    if (!(wire.receive() instanceof Frame.Welcome welcome)) {
      throw new IOException("the server spoke out of turn");
    }
    wire.setClock(welcome.now());
    return new Reached(wire, welcome);
  }
}
