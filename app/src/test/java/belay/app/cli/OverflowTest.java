package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.LlamaServer;
import belay.core.model.Endpoint;
import org.junit.jupiter.api.Test;

/** A conversation outgrows the window of llama.cpp's real server, in each API. */
class OverflowTest extends RunFixture {
  @Test
  void eachApiRecoversFromTheRealError() throws Exception {
    // To this model a byte is a token. The window holds the tools, but not the story as well.
    server.otherwise(_ -> Answer.text("Once-upon-a-time.".repeat(500)));
    try (var llama = LlamaServer.start(scratch, "-c", "12288")) {
      for (Endpoint.Api api : Endpoint.Api.values()) {
        assertThat(run("Tell a story").status()).isZero();
        // A window that is given too large leaves the overflow for the server to find.
        var result =
            belay.run(
                "run",
                "--continue",
                "--json",
                "--api",
                api.name(),
                "--base-url",
                llama.baseUrl(),
                "--model",
                "tiny",
                "--context-window",
                "100000",
                "Is it completed?");
        assertThat(result.status()).as(api + ": " + result.err()).isZero();
        assertThat(result.out())
            .containsSubsequence(
                "\"Compacted\",\"kept\":[\"Tell a story\"]",
                "Hello from the tiny model.",
                "The build is done.");
      }
    }
  }
}
