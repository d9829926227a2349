package belay.app.remote;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Endpoint;
import belay.core.protocol.Event;
import belay.core.protocol.Filing;
import belay.core.protocol.Mode;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** A client on a link, and all that it has heard. */
final class Visitor implements AutoCloseable {
  final Link link;
  private final List<Update> heard = new CopyOnWriteArrayList<>();
  private volatile Optional<Dial.Failed> fault = Optional.empty();

  Visitor(Supplier<Dial> dialer) {
    Dial first = dialer.get();
    assertThat(first).isInstanceOf(Dial.Reached.class);
    link = new Link("box", (Dial.Reached) first, dialer);
    link.start(heard::add, news -> fault = news);
  }

  static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(assertion);
  }

  <R extends Reply> R ask(Request<R> request) {
    return link.ask(request).join();
  }

  /** Starts a conversation and follows it. */
  String begin(Path folder, Mode mode, Endpoint model) {
    ask(new Request.UseModel(model));
    ask(new Request.WatchJobs(true));
    String id = ask(new Request.Create(folder.toString(), mode)).id();
    ask(new Request.Subscribe(id, 0));
    return id;
  }

  <E extends Event> List<E> heard(Class<E> type) {
    return heard.stream().map(Update::event).filter(type::isInstance).map(type::cast).toList();
  }

  <E extends Event> E await(Class<E> type, int ordinal) {
    eventually(() -> assertThat(heard(type)).hasSizeGreaterThan(ordinal));
    return heard(type).get(ordinal);
  }

  void awaitContact(boolean made) {
    eventually(() -> assertThat(fault.isEmpty()).isEqualTo(made));
  }

  void assertNothingLostOrDoubled(String conversation) {
    long logged = ask(new Filing.Export(conversation, Filing.Format.JSONL)).text().lines().count();
    assertThat(heard.stream().filter(it -> it.event() instanceof Stored).map(Update::seq))
        .containsExactlyElementsOf(LongStream.rangeClosed(1, logged).boxed().toList());
  }

  @Override
  public void close() {
    link.close();
  }
}
