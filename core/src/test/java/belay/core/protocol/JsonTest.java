package belay.core.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Endpoint;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JsonTest {
  static Stream<Record> messages() {
    return Stream.of(
        new Request.Send("c", "lone \uD83D \n\u0000"),
        new Request.ListConversations(),
        new Review.Undo("c", new Scope.OfUndo("u"), List.of("id"), true),
        new Review.ListChanges("c", new Scope.Since(3), 0, 10),
        new Changes(
            List.of(
                new Change(
                    "id",
                    "a",
                    Change.Kind.CREATED,
                    Change.Origin.BOTH,
                    Change.Clash.NONE,
                    1,
                    0,
                    null)),
            1,
            List.of(),
            "",
            List.of()),
        new ReviewEvent.Undone("u", "text", List.of(), "notice"),
        new Request.SetBudget("c", new Budget(null, Duration.ofMinutes(1), null)),
        new JobOrder.SetLimit("c", "j1", null),
        new Summary("c", "/p", "t", Instant.EPOCH, Summary.Activity.NEEDS_USER, 1, false, null),
        new Reply.Finished(TurnEnd.DONE),
        new Live.JobProgress(
            "j1",
            List.of(new Line(List.of(new Line.Span("x", Line.Colour.RED, true)))),
            Vitals.NONE),
        new JobEvent.JobEnded(
            "j1", new Outcome.Stopped(Outcome.Stopper.USER, 2, null), Duration.ofSeconds(3), null),
        new JobEvent.JobEnded("j1", new Outcome.Gone(), Duration.ZERO, "j2"));
  }

  @ParameterizedTest
  @MethodSource("messages")
  void whatCrossesTheBoundarySurvivesJson(Record message) {
    Class<?> family =
        message instanceof Request
            ? Request.class
            : message instanceof Reply ? Reply.class : Event.class;
    assertThat(Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(message), family))
        .isEqualTo(message);
  }

  @Test
  void anEndpointDoesNotPrintItsKey() {
    assertThat(
            new Request.UseModel(new Endpoint(Endpoint.Api.CHAT, "url", "model", "secret", null))
                .toString())
        .doesNotContain("secret");
  }
}
