package belay.provider.http;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Endpoint;
import belay.provider.Replies;
import belay.provider.anthropic.AnthropicDialect;
import belay.provider.chat.ChatDialect;
import belay.provider.responses.ResponsesDialect;
import java.io.IOException;
import okio.Buffer;
import okio.ByteString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CutTest {
  @ParameterizedTest
  @EnumSource
  void aReplyCutAtAnyByteHasNoEndingAndKeepsItsWords(Endpoint.Api api) throws IOException, Fault {
    var endpoint = new Endpoint(api, "", "tiny", "", null);
    Dialect dialect =
        switch (api) {
          case CHAT -> new ChatDialect(endpoint);
          case ANTHROPIC -> new AnthropicDialect(endpoint);
          case RESPONSES -> new ResponsesDialect(endpoint);
        };
    ByteString whole = ByteString.encodeUtf8(Replies.text(api).replace("Yes", "Sí 🚀"));
    int lastLineEnd = whole.size() - 1;

    for (int cut = 0; cut <= whole.size(); cut++) {
      Dialect.Fold fold = dialect.fold(_ -> {});
      new EventReader(new Buffer().write(whole, 0, cut)).feed(fold);

      assertThat(fold.ending().isPresent()).as("cut at %s", cut).isEqualTo(cut >= lastLineEnd);
      assertThat(fold.message().text()).isIn("", "Sí 🚀");
    }
  }
}
