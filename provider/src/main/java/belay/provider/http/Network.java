package belay.provider.http;

import belay.core.model.Web;
import java.util.List;
import java.util.Map;
import okhttp3.ConnectionSpec;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import org.jspecify.annotations.Nullable;

/** The way out of this computer: its proxies, and the certificates that it trusts. */
public final class Network {
  private final Map<String, String> environment;
  private @Nullable Trust trust;

  public Network(Map<String, String> environment) {
    this.environment = environment;
  }

  OkHttpClient client(HttpUrl server) throws Fault {
    var client =
        new OkHttpClient.Builder()
            // With a connection for each call, cancelling closes it, which every server notices.
            .protocols(List.of(Protocol.HTTP_1_1))
            .socketFactory(new PromptSockets())
            .followRedirects(false);
    new Proxies(environment).route(server, client);
    // Offering TLS loads the certificates, which a start against a local server need not wait for.
    return server.isHttps()
        ? trust().apply(client.connectionSpecs(List.of(ConnectionSpec.MODERN_TLS))).build()
        : client.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT)).build();
  }

  Web.Route route(HttpUrl server) throws Fault {
    return new Web.Route(client(server).proxy(), server.isHttps() ? trust().context() : null);
  }

  private synchronized Trust trust() throws Fault {
    if (trust == null) {
      trust = Trust.load(environment);
    }
    return trust;
  }
}
