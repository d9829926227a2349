package belay.provider.http;

import belay.core.model.Completion;
import belay.core.model.Delta;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.core.model.Usage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One API's wire format. Several conversations use it at once. */
public interface Dialect {
  /** Below the base URL. */
  String path();

  /** Of the list of models. */
  default String modelsPath() {
    return "models";
  }

  /** The key is empty for a server that needs none. */
  default Map<String, String> headers(String key) {
    return key.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + key);
  }

  /** The request's JSON, in parts, so that those of earlier steps can be used again. */
  List<byte[]> encode(Prompt prompt);

  Fold fold(Consumer<Delta> deltas);

  /** Stops asking for an option that this refusal is about, and says whether there is one. */
  default boolean giveWay(Fault refusal) {
    return false;
  }

  /** Gathers one reply from its events. */
  interface Fold {
    /** Takes the data of an event, and says whether more are to come. */
    boolean accept(String data) throws Fault;

    /** Empty until the server has said why the reply ends. */
    Optional<Completion.Ending> ending();

    Message.Assistant message();

    @Nullable Usage usage();

    /** How much of the input the server wrote to its cache, where that has a price of its own. */
    default long cacheWrites() {
      return 0;
    }

    /** What the server calls itself, if anything. */
    default String fingerprint() {
      return "";
    }
  }
}
