package belay.app.wiring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.app.support.Site;
import belay.core.model.Cancellation;
import belay.core.web.Fetcher;
import belay.provider.http.Network;
import belay.provider.http.WebClient;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The engine's fetcher on the real client. */
class WebTest {
  @AutoClose private final Site site = new Site();
  private final List<String> passed = new ArrayList<>();
  private final Cancellation cancellation = new Cancellation();
  private Map<String, String> environment = Map.of();
  private Duration patience = Duration.ofSeconds(30);

  WebTest() throws IOException {}

  private Fetcher.Page fetch(String url) throws IOException {
    return new Fetcher(new WebClient(new Network(environment)), patience)
        .<IOException>fetch(url, (address, _) -> passed.add(address.origin()), cancellation);
  }

  @Test
  void aPageKeepsItsStructure() throws IOException {
    String html =
        """
        <title>Guide</title><style>p {}</style><nav><a href=/>Home</a></nav><script>x()</script>
        <a href=up><h2>Set <em>up</em></h2></a><a href="#up"></a><p hidden>no</p>
        <p>Read <a href="../api?a&amp;b">the  <code>API</code></a>,<br>twice.<a href=/x><img src=y></a></p>
        <ol start=3><li><p>One<ul><li>inner</ul><li>Two</ol>
        <pre><code>if (a &lt; b)
          <b>go</b>();</code></pre>
        <table><tr><th>Key<th>Use<tr><td><p>a</p><td>b</table>
        """;
    assertThat(fetch(site.page("/docs/guide", "text/html", html)).text())
        .isEqualTo(
            """
            # Guide

            ## [Set up](%1$s/docs/up)

            Read [the `API`](%1$s/api?a&b),
            twice.

            3. One
              - inner
            4. Two

            ```
            if (a < b)
              go();
            ```

            | Key | Use |
            | a | b |"""
                .formatted(site.origin()));
  }

  @Test
  void textComesInItsOwnCharsetAndBinaryIsRefused() throws IOException {
    byte[] latin = "<meta charset=latin1>é".getBytes(ISO_8859_1);
    assertThat(fetch(site.serve("/meta", 200, latin, "Content-Type", "text/html")).text())
        .isEqualTo("é");
    assertThat(
            fetch(
                    site.serve(
                        "/plain", 200, latin, "Content-Type", "text/plain; charset=ISO-8859-1"))
                .text())
        .isEqualTo("<meta charset=latin1>é");
    assertThat(fetch(site.page("/json", "application/json", "\uFEFF[\"<b>é\"]")).text())
        .isEqualTo("[\"<b>é\"]");
    assertThatThrownBy(() -> fetch(site.page("/pdf", "application/pdf", "%PDF")))
        .hasMessageContaining("not text, but application/pdf");
    assertThatThrownBy(() -> fetch(site.page("/nul", "text/plain", "a\0")))
        .hasMessageContaining("not text");
  }

  @Test
  void sizeDepthAndRedirectsAreBounded() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      gzip.write("a".repeat(20_000_000).getBytes(UTF_8));
    }
    var page = fetch(site.serve("/big", 200, packed.toByteArray(), "Content-Encoding", "gzip"));
    assertThat(page.cut()).isTrue();
    assertThat(page.text().length()).isEqualTo(5_000_000);
    assertThat(fetch(site.page("/deep", "text/html", "<div>".repeat(20_000) + "end")).text())
        .isEqualTo("end");
    String attributes = IntStream.range(0, 500).mapToObj(i -> " a" + i).collect(joining());
    String unclosed = "<p><b" + attributes + ">" + "<p>x".repeat(1_000_000);
    page = fetch(site.page("/unclosed", "text/html", unclosed));
    assertThat(page.cut()).isTrue();
    assertThat(page.text()).startsWith("x\n\nx").hasSizeLessThan(10_000);

    assertThatThrownBy(() -> fetch(site.redirect("/loop", "loop")))
        .hasMessageContaining("more than 8 times");
    assertThat(site.visits()).noneMatch(visit -> visit.headers().containsKey("Cookie"));
  }

  @Test
  void onlyPlainWebAddressesAreFetched() {
    assertThatThrownBy(() -> fetch("file:///notes"))
        .hasMessageContaining("not an http or https URL");
    assertThatThrownBy(() -> fetch(site.origin().replace("//", "//me:word@")))
        .hasMessageContaining("password");
    assertThat(passed).isEmpty();
    assertThatThrownBy(() -> fetch(site.redirect("/file", "file:///notes")))
        .hasMessageContaining("redirects to file:///notes");
  }

  @Test
  void aSilentServerIsGivenUpInTimeOrOnRequest() {
    site.serve("/silent", _ -> LockSupport.park());
    site.serve(
        "/cancel",
        _ -> {
          cancellation.cancel();
          LockSupport.park();
        });
    patience = Duration.ofMillis(200);
    assertThatThrownBy(() -> fetch(site.origin() + "/silent")).hasMessageContaining("in time");
    patience = Duration.ofMinutes(1);
    assertThatThrownBy(() -> fetch(site.origin() + "/cancel")).hasMessageContaining("interrupted");
  }

  @Test
  void theUsersProxyIsTaken() throws IOException {
    site.page("/page", "text/plain", "by proxy");
    environment = Map.of("http_proxy", site.origin());
    assertThat(fetch("HTTP://Docs.Invalid:80/page#top").text()).isEqualTo("by proxy");
    assertThat(passed).containsExactly("http://docs.invalid");
    assertThat(site.visits().getFirst().target()).isEqualTo("http://docs.invalid/page");
  }
}
