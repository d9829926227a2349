package belay.core.mcp.wire;

import belay.core.mcp.config.Target;
import belay.core.model.Web;
import io.modelcontextprotocol.client.transport.HttpClientSseClientTransport;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;

/** The SDK's transports for an address. Neither follows a redirect, so headers go nowhere else. */
final class HttpTransports {
  private HttpTransports() {}

  @SuppressWarnings("deprecation") // So is the SSE transport itself, but servers still have it.
  static McpClientTransport to(Target.Remote server, Web.Route route, McpJsonMapper json)
      throws Fault {
    HttpRequest.Builder request = HttpRequest.newBuilder();
    URI address;
    try {
      address = URI.create(server.url().strip());
      request.uri(address);
    } catch (IllegalArgumentException _) {
      throw new Fault("its \"url\" is not an http or https address");
    }
    for (var header : server.named().entrySet()) {
      try {
        request.header(header.getKey(), header.getValue().strip());
      } catch (IllegalArgumentException _) {
        throw new Fault("the header " + header.getKey() + " cannot be sent as it is");
      }
    }
    String origin = address.getScheme() + "://" + address.getRawAuthority();
    String endpoint =
        (address.getRawPath().isEmpty() ? "/" : address.getRawPath())
            + (address.getRawQuery() == null ? "" : "?" + address.getRawQuery());
    if (endpoint.startsWith("//")) {
      throw new Fault("the path of its \"url\" begins with two slashes"); // It would name a host.
    }
    return server.sse()
        ? HttpClientSseClientTransport.builder(origin)
            .sseEndpoint(endpoint)
            .clientBuilder(client(route))
            .requestBuilder(request)
            .jsonMapper(json)
            .build()
        : HttpClientStreamableHttpTransport.builder(origin)
            .endpoint(endpoint)
            .clientBuilder(client(route))
            .requestBuilder(request)
            .jsonMapper(json)
            .build();
  }

  private static HttpClient.Builder client(Web.Route route) throws Fault {
    HttpClient.Builder client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
    Proxy proxy = route.proxy();
    if (proxy != null) {
      if (proxy.type() == Proxy.Type.SOCKS) {
        throw new Fault("it cannot be reached through a SOCKS proxy"); // Java would go around it.
      }
      client.proxy(ProxySelector.of((InetSocketAddress) proxy.address()));
    }
    return route.tls() == null ? client : client.sslContext(route.tls());
  }
}
