package belay.provider;

import static belay.provider.Wire.STOP;
import static belay.provider.Wire.chunks;
import static belay.provider.Wire.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.core.model.Completion;
import belay.core.model.Endpoint;
import belay.core.model.Endpoint.Api;
import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.Retry;
import belay.core.model.Tuning;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.SocketEffect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Steps against a server that fails them. */
class RecoveryTest {
  private static final Completion.Ending FINISHED = new Completion.Finished();

  @AutoClose private final Wire wire = new Wire();

  RecoveryTest() throws IOException {}

  @ParameterizedTest
  @EnumSource
  void outlastsPassingFaults(Api api) {
    wire.use(wire.endpoint(api).with(new Endpoint.Recourse(3, null)));
    enqueue(
        Replies.endingIn(api), refusal(429, "Slow").setHeader("Retry-After", "0.002"), soon(529));

    Completion completion = wire.answer(Replies.whole(api));

    assertThat(completion.ending()).isEqualTo(FINISHED);
    assertThat(completion.message().text()).isEqualTo("Yes");
    assertThat(completion.message().calls()).hasSize(2);
    assertThat(wire.retries)
        .extracting(Retry::plan)
        .containsExactly("Retry 1 of 3", "Retry 2 of 3", "Retry 3 of 3");
    assertThat(wire.retries.get(1).delay()).hasMillis(2);
  }

  @ParameterizedTest
  @EnumSource
  void takesNoCutReplyForAWholeOne(Api api) {
    wire.use(wire.endpoint(api));
    String whole = Replies.text(api);
    for (int cut = whole.length() - 2; cut >= 0; cut -= 199) {
      assertThat(
              wire.answer(Wire.stream(whole.substring(0, cut)).setHeader("Connection", "close"))
                  .ending()
                  .toString())
          .contains("before the reply was complete", "Try again.");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      500 | Oops               | retry-after-ms: 1     | 3 | Try again in a moment.
      400 | Oops               | x-should-retry: true  | 3 | rejected the request
      500 | Oops               | x-should-retry: false | 1 | Try again in a moment.
      429 | Slow               | Retry-After: 600      | 1 | Try again in 10m 0s.
      429 | Slow               | Retry-After: Fri, 01 Jan 2100 00:00:00 GMT | 1 | limiting your requests
      429 | insufficient_quota | retry-after-ms: 1     | 1 | Add credit
      429 | [{"error":{"details":[{"retryDelay": "600s"}]}}] | X: y | 1 | Try again in 10m 0s.
      400 | tool_use_failed: if the prompt is too long | retry-after-ms: 1 | 3 | could not read a tool call
      401 | No                 | retry-after-ms: 1     | 1 | refused the key
      500 | prompt is too long | retry-after-ms: 1     | 1 | Overflowed
      400 | Unsupported parameter: reasoning_effort | X: y | 1 | Set the effort to Default
      400 | max_tokens: 32000 > 8192 | X: y | 1 | max_output
      """)
  void retriesOnlyWhatMayPass(int status, String body, String header, int requests, String advice) {
    wire.use(wire.endpoint(Api.CHAT).with(new Endpoint.Recourse(2, null)));
    MockResponse.Builder refusal = refusal(status, body).addHeader(header);
    enqueue(refusal, refusal);

    assertThat(wire.answer(refusal).ending().toString()).contains(advice);
    assertThat(wire.server.getRequestCount()).isEqualTo(requests);
  }

  @Test
  void givesUpOnASilentServer() {
    var impatient = new Tuning(Map.of(), null, null, Duration.ofMillis(200), null);
    wire.use(wire.endpoint(Api.CHAT).with(impatient).with(new Endpoint.Recourse(5, null)));
    var silence = new MockResponse.Builder().onResponseStart(SocketEffect.Stall.INSTANCE);
    enqueue(silence);

    assertThat(wire.answer(silence).ending().toString()).contains("stopped answering");
    assertThat(wire.retries).hasSize(1);
  }

  @Test
  @Timeout(60)
  void cancellingEndsTheWait() {
    wire.use(wire.endpoint(Api.CHAT).with(new Endpoint.Recourse(1, null)));
    enqueue(refusal(429, "").setHeader("Retry-After", "110"));
    var step = CompletableFuture.supplyAsync(wire::complete, Thread::startVirtualThread);
    await().forever().until(() -> !wire.retries.isEmpty());

    wire.cancellation.cancel();

    assertThat(step.join().ending()).isEqualTo(new Completion.Cancelled());
  }

  @Test
  void fallsBackWhileTheModelIsDown() throws IOException {
    try (var other = new Wire()) {
      wire.use(
          wire.endpoint(Api.CHAT).with(new Endpoint.Recourse(1, other.endpoint(Api.ANTHROPIC))));
      other.server.enqueue(Replies.whole(Api.ANTHROPIC).build());
      other.server.enqueue(refusal(401, "").build());
      enqueue(soon(503));

      assertThat(wire.answer(soon(503)).message().text()).isEqualTo("Yes");
      assertThat(wire.answer(soon(503)).ending().toString())
          .contains("HTTP 503", "fallback failed too", "refused the key");
      assertThat(wire.answer(refusal(401, "")).ending().toString()).doesNotContain("fallback");
      assertThat(wire.answer(chunks(STOP)).ending()).isEqualTo(FINISHED);
      assertThat(wire.retries)
          .extracting(Retry::plan)
          .containsExactly(
              "Retry 1 of 1", "Asking the fallback, tiny", "Asking the fallback, tiny");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "400, Could not process image",
    "500, image input is not supported",
    "400, Bad request"
  })
  void sendsARefusedPictureNoMore(int status, String words) throws InterruptedException {
    Message good = new Message.User("One", List.of(new Picture("image/png", "GOOD")));
    Message bad = new Message.User("Two", List.of(new Picture("image/png", "EVIL")));
    wire.request(good);
    enqueue(refusal(status, words), chunks(STOP));

    assertThat(wire.complete(good, bad).ending()).isEqualTo(FINISHED);
    assertThat(wire.request(good, bad).toString())
        .contains("GOOD", "left an image out")
        .doesNotContain("EVIL");
  }

  @Test
  void keepsAPictureThatWasNotTheCause() throws InterruptedException {
    Message shown = new Message.User("One", List.of(new Picture("image/png", "GOOD")));
    enqueue(refusal(400, "No"), refusal(400, "No"));

    assertThat(wire.complete(shown).ending()).isInstanceOf(Completion.Failed.class);
    assertThat(wire.request(shown).toString()).contains("GOOD");
  }

  @ParameterizedTest
  @CsvSource({
    "ANTHROPIC, Invalid `signature` in `thinking` block",
    "RESPONSES, The encrypted content could not be verified"
  })
  void goesOnWithoutReasoningThatIsRefused(Api api, String words) throws InterruptedException {
    wire.use(wire.endpoint(api));
    Message reply = wire.answer(Replies.whole(api)).message();
    enqueue(refusal(400, words), Replies.whole(api));

    assertThat(wire.complete(reply).ending()).isEqualTo(FINISHED);
    assertThat(wire.request(reply).toString()).contains("Yes").doesNotContain("SEAL");
  }

  @Test
  void stopsAskingForTheReasoningOfAModelThatHasNone() throws InterruptedException {
    wire.use(wire.endpoint(Api.RESPONSES));
    enqueue(refusal(400, "Encrypted content is not supported with this model."));

    assertThat(wire.answer(Replies.whole(Api.RESPONSES)).ending()).isEqualTo(FINISHED);
    assertThat(wire.request(new Message.User("Hi")).has("include")).isFalse();
  }

  private static MockResponse.Builder soon(int status) {
    return refusal(status, "Busy").setHeader("retry-after-ms", "1");
  }

  private void enqueue(MockResponse.Builder... responses) {
    Stream.of(responses).forEach(response -> wire.server.enqueue(response.build()));
  }
}
