package belay.core.model;

import java.util.Optional;

/** The way to models and their servers. No method connects to anything yet. */
public interface Models {
  Model model(Endpoint endpoint);

  /** Empty for a model that no server stands behind. */
  default Optional<Catalog> catalog(Endpoint endpoint) {
    return Optional.empty();
  }

  /** The web, reached as those servers are. Empty where there is no network. */
  default Optional<Web> web() {
    return Optional.empty();
  }
}
