package belay.core.agent;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.conversation.Entry;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.protocol.Stored;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class HistoryTest {
  @Provide
  Arbitrary<List<Stored>> damagedLogs() {
    var a = new ToolCall("a", "jobs", "{}");
    var b = new ToolCall("b", "jobs", "{}");
    return Arbitraries.<Stored>of(
            new Stored.UserSaid("hi", null, List.of()),
            new Stored.Notified("notice", List.of()),
            new Stored.ModelReplied(Message.Assistant.saying(" "), null),
            new Stored.ModelReplied(Message.Assistant.saying("text"), null),
            new Stored.ModelReplied(Message.Assistant.saying("", a), null),
            new Stored.ModelReplied(Message.Assistant.saying("", a, b), null),
            new Stored.CallEnded("a", "result", false, "", null),
            new Stored.CallEnded("b", "result", false, "", null))
        .list()
        .ofMaxSize(15);
  }

  @Property(seed = "1")
  void everyCallIsAnsweredOnceAndNoMessageIsLost(@ForAll("damagedLogs") List<Stored> events) {
    var history = new History();
    events.forEach(event -> history.apply(new Entry(1, Instant.EPOCH, event)));
    String shape =
        history.messages().stream()
            .map(
                message ->
                    switch (message) {
                      case Message.User _ -> "U";
                      case Message.Notice _ -> "N";
                      case Message.Assistant reply ->
                          reply.calls().isEmpty() && reply.text().isBlank()
                              ? "blank"
                              : "" + reply.calls().size();
                      case Message.ToolResult result -> result.call();
                    })
            .collect(joining());
    assertThat(shape).matches("(U|N|0|1a|2ab|2ba)*");
    assertThat(shape.replaceAll("[^U]", ""))
        .hasSize((int) events.stream().filter(Stored.UserSaid.class::isInstance).count());
  }
}
