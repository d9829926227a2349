package belay.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.remote.wire.Frame;
import belay.app.remote.wire.Wire;
import belay.app.ui.markdown.Block;
import belay.app.ui.markdown.Markdown;
import belay.app.ui.markdown.MarkdownStream;
import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.core.model.ToolCall;
import belay.core.output.TerminalText;
import belay.core.protocol.Json;
import belay.provider.anthropic.AnthropicDialect;
import belay.provider.chat.ChatDialect;
import belay.provider.http.Dialect;
import belay.provider.http.Fault;
import belay.provider.responses.ResponsesDialect;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What arrives piece by piece: from a provider, a command or another machine. */
@Timeout(value = 1, unit = TimeUnit.DAYS)
class StreamsFuzz {
  private static final Path CAPTURES = Path.of("../provider/src/test/resources/belay/provider");
  private static final String ERROR =
      "data: {\"error\":{\"code\":429,\"message\":\"maximum context length is 8 tokens\"}}";

  @ParameterizedTest
  @CsvSource({"CHAT,chat", "ANTHROPIC,messages", "RESPONSES,responses"})
  void aReplyIsRefusedOrCanBeSentBack(Endpoint.Api api, String capture) throws IOException {
    var endpoint = new Endpoint(api, "", "tiny", "", null);
    Dialect dialect =
        switch (api) {
          case CHAT -> new ChatDialect(endpoint);
          case ANTHROPIC -> new AnthropicDialect(endpoint);
          case RESPONSES -> new ResponsesDialect(endpoint);
        };
    String stream = Files.readString(CAPTURES.resolve(capture + "-tool-call.sse"));
    Fuzzer.run(api + " stream", List.of(stream, ERROR), events -> sendBack(dialect, events));
  }

  private static void sendBack(Dialect dialect, String events) {
    Dialect.Fold fold = dialect.fold(_ -> {});
    try {
      for (String line : events.lines().filter(it -> it.startsWith("data:")).toList()) {
        var _ = fold.accept(line.substring("data:".length()));
      }
    } catch (Fault _) {
      // What came before it is kept.
    }
    Message.Assistant reply = fold.message();
    assertThat(reply.calls()).map(ToolCall::id).doesNotHaveDuplicates().doesNotContain("");
    var body = new ByteArrayOutputStream();
    dialect
        .encode(new Prompt("", List.of(), List.of(new Message.User("Hi"), reply)))
        .forEach(body::writeBytes);
    assertThat(Json.MAPPER.readTree(body.toByteArray()).isObject()).isTrue();
  }

  @Test
  void noEscapeCodeIsLeft() {
    Fuzzer.run(
        "Escape codes",
        Stream.of(
                "^[1;31mred^[0m ^[38;5;200ma^[38:2::1:2:3mb^[48;2;1;2;3m\n",
                "10%\r^[2K20%\b\b^[1K^[K^[3A^[2B^[99C^[5D^[7G^[E^[F^[J^[H\n",
                "^]8;;http://a^\\link^]0;title\007^Pdata^\\^(B^[?25l")
            .map(text -> text.replace('^', '\033'))
            .toList(),
        raw -> {
          String plain = TerminalText.plain(raw);
          assertThat(plain.chars().filter(it -> it != '\n' && it != '\t'))
              .noneMatch(Character::isISOControl);
        });
  }

  @Test
  void markdownInPiecesIsTheSameAsWhole() {
    Fuzzer.run(
        "Markdown",
        List.of(
            "# Title\n\n*a* **b** ~~c~~ `d/e.txt:3` [f](http://g) ![h](i) <b> https://j.k.\n===\n",
            "1. one\n   - [x] two\n\n     > three\n2) four\n\n---\n    code\n",
            "| a | b |\n|:--|--:|\n| 1 | 2 |\n\n```java\nint a = \"b\"; /* c */\n```\n~~~sh\n$x"),
        text -> {
          var stream = new MarkdownStream();
          List<Block> blocks = new ArrayList<>();
          int piece = 1 + text.length() / 20;
          for (int at = 0; at < text.length(); at += piece) {
            var step = stream.append(text.substring(at, Math.min(text.length(), at + piece)));
            blocks.addAll(step.settled());
          }
          blocks.addAll(stream.append("").open());
          List<Block> whole = Markdown.parse(text);
          assertThat(!stream.isExact() || blocks.equals(whole)).isTrue();
        });
  }

  @Test
  void aLineOnTheWireIsAFrameOrABreak() {
    Fuzzer.run(
        "The remote wire",
        Stream.of(
                "{'type':'Welcome','server':'a','now':'2030-01-01T00:00:00Z'}\n",
                "{'type':'Asked','id':1,'request':{'type':'SetLimit','conversation':'c','job':'j1','limit':'PT1S'},'open':[1]}\n",
                "{'type':'Replied','id':1,'reply':{'type':'Found','line':3}}\nnull\n",
                "{'type':'Told','update':{'conversation':'c','seq':1,'at':'2030-01-01T00:00:00Z','event':{'type':'Trouble','text':'t'}}}\n")
            .map(line -> line.replace('\'', '"'))
            .toList(),
        lines -> {
          var in = new ByteArrayInputStream(lines.getBytes(UTF_8));
          try (var wire = new Wire(in, OutputStream.nullOutputStream(), in, Wire.BEAT)) {
            wire.setClock(Instant.EPOCH);
            while (true) {
              assertThat(wire.receive()).isInstanceOf(Frame.class);
            }
          } catch (IOException _) {
            // The wire is dropped, and dialled again.
          }
        });
  }
}
