package belay.provider;

import belay.core.model.Catalog;
import belay.core.model.Endpoint;
import belay.core.model.Model;
import belay.core.model.Models;
import belay.core.model.Web;
import belay.provider.anthropic.AnthropicDialect;
import belay.provider.catalog.ServerCatalog;
import belay.provider.chat.ChatDialect;
import belay.provider.http.Dialect;
import belay.provider.http.Network;
import belay.provider.http.Transport;
import belay.provider.http.WebClient;
import belay.provider.responses.ResponsesDialect;
import belay.provider.step.Attempts;
import belay.provider.step.Retrying;
import java.util.Map;
import java.util.Optional;

/** Knows which dialect each API is spoken in. A bad URL or key fails each step, with advice. */
public final class Providers implements Models {
  private final Network network;

  /** The environment may name proxies and certificates. */
  public Providers(Map<String, String> environment) {
    network = new Network(environment);
  }

  /** Has another core load what a first request needs, above all the trusted certificates. */
  public void prepare(Endpoint endpoint) {
    Thread.ofPlatform()
        .daemon()
        .name("belay-prepare")
        .start(() -> new Transport(endpoint, dialect(endpoint), network).prepare());
  }

  @Override
  public Model model(Endpoint endpoint) {
    Endpoint fallback = endpoint.recourse().fallback();
    return new Retrying(attempts(endpoint), fallback == null ? null : attempts(fallback));
  }

  @Override
  public Optional<Catalog> catalog(Endpoint endpoint) {
    var transport = new Transport(endpoint, dialect(endpoint), network);
    return Optional.of(new ServerCatalog(endpoint, transport));
  }

  @Override
  public Optional<Web> web() {
    return Optional.of(new WebClient(network));
  }

  private Attempts attempts(Endpoint endpoint) {
    Dialect dialect = dialect(endpoint);
    return new Attempts(endpoint, dialect, new Transport(endpoint, dialect, network));
  }

  static Dialect dialect(Endpoint endpoint) {
    return switch (endpoint.api()) {
      case CHAT -> new ChatDialect(endpoint);
      case ANTHROPIC -> new AnthropicDialect(endpoint);
      case RESPONSES -> new ResponsesDialect(endpoint);
    };
  }
}
