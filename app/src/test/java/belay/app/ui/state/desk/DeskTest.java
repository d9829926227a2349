package belay.app.ui.state.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import belay.app.settings.Home;
import belay.app.settings.Provider;
import belay.app.settings.Settings;
import belay.app.support.Invented;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Drafts;
import belay.app.ui.state.chat.Memory;
import belay.app.ui.state.chat.Trays;
import belay.app.ui.state.client.Client;
import belay.core.engine.Engine;
import belay.core.model.Endpoint;
import belay.core.protocol.Attachment;
import belay.core.protocol.Connection;
import belay.core.protocol.Mode;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Update;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeskTest {
  private final Queue<Runnable> frames = new ConcurrentLinkedQueue<>();

  @Test
  void anEarlierConversationWithoutWorkIsLetGoAndOpensAgain(@TempDir Path scratch) {
    var options = new Engine.Options(1, Map.of(), List.of());
    try (var engine = new Engine(scratch.resolve("data"), _ -> null, options)) {
      Connection other = engine.connect(_ -> {});
      List<String> ids =
          Stream.generate(() -> new Request.Create(scratch.toString(), Mode.PLAN))
              .map(create -> other.ask(create).join().id())
              .limit(9)
              .toList();
      Desk desk = desk(engine::connect, Memory.BLANK);
      show(desk, ids.getFirst());
      var first = new WeakReference<>(desk.current().conversation());
      ids.forEach(id -> show(desk, id));

      until(
          () -> {
            desk.open(ids.getLast());
            return desk.chats().all().stream().noneMatch(chat -> chat.id().equals(ids.getFirst()));
          });
      until(
          () -> {
            System.gc();
            return first.refersTo(null);
          });

      assertThat(desk.chats().all()).extracting(Chat::id).containsAll(ids.subList(1, 9));
      show(desk, ids.getFirst());
      assertThat(desk.current().conversation().mode()).isEqualTo(Mode.PLAN);
    }
  }

  @Test
  void resumingEndsWithTheLastConversationOrWithoutIt(@TempDir Path scratch) {
    var options = new Engine.Options(1, Map.of(), List.of());
    try (var engine = new Engine(scratch.resolve("data"), _ -> null, options)) {
      var create = new Request.Create(scratch.toString(), Mode.PLAN);
      String id = engine.connect(_ -> {}).ask(create).join().id();
      assertThat(desk(engine::connect, Memory.BLANK).isResuming()).isFalse();

      Desk desk = desk(engine::connect, Memory.BLANK.withOpen(id));
      assertThat(desk.isResuming()).isTrue();
      until(() -> !desk.isResuming());
      assertThat(desk.current().id()).isEqualTo(id);

      Desk bereft = desk(engine::connect, Memory.BLANK.withOpen("deleted"));
      until(() -> !bereft.isResuming());
      assertThat(bereft.current().isNew()).isTrue();
    }
  }

  @Test
  void aConversationHasItsOwnModelWhileOnlyItsEndIsRead(@TempDir Path scratch) throws IOException {
    Home home = Home.under(scratch);
    new Invented(1).store(home, "long", scratch, 1500, 600);
    var own = new Provider(Endpoint.Api.CHAT, "http://own.invalid", "own");
    var usual = new Provider(Endpoint.Api.CHAT, "http://usual.invalid", "usual");
    Memory memory = Memory.BLANK.withOpen("long").withModel("long", Memory.Pick.of(own));
    List<Request<?>> asked = new ArrayList<>();
    try (var engine =
        new Engine(home.data(), _ -> null, new Engine.Options(1, Map.of(), List.of()))) {
      Desk desk = desk(listener -> new NeverRead(engine.connect(listener), asked), memory);
      desk.models()
          .stock(
              Settings.DEFAULT.withProvider(own).withProvider(usual),
              _ -> {},
              (provider, then) -> then.accept(provider.endpoint("")));
      until(() -> desk.current().isPartial());
      assertThat(asked).contains(new Request.UseModel(own.endpoint(""), "long"));
    }
  }

  /** Notes each request, and holds back those for a whole log. */
  private record NeverRead(Connection real, List<Request<?>> asked) implements Connection {
    @Override
    public <R extends Reply> CompletableFuture<R> ask(Request<R> request) {
      asked.add(request);
      return request instanceof Request.Subscribe ? new CompletableFuture<>() : real.ask(request);
    }

    @Override
    public void close() {
      real.close();
    }
  }

  private Desk desk(Function<Consumer<Update>, Connection> engine, Memory memory) {
    return new Desk(
        new Client(engine, frames::add),
        new Drafts(new Kept<>(memory, _ -> {}), new Kept<>(Trays.EMPTY, _ -> {})),
        Mode.ASK);
  }

  @Test
  void whatIsAddedWhileAConversationIsCreatedStaysWithIt(@TempDir Path scratch) {
    var options = new Engine.Options(1, Map.of(), List.of());
    try (var engine = new Engine(scratch.resolve("data"), _ -> null, options)) {
      var trays = new Kept<>(Trays.EMPTY, _ -> {});
      var desk =
          new Desk(
              new Client(engine::connect, frames::add),
              new Drafts(new Kept<>(Memory.BLANK, _ -> {}), trays),
              Mode.ASK);
      desk.startNew(scratch.toString());
      Chat chat = desk.current();
      var notes = new Attachment.Text("notes", "later");

      chat.outbox().draft().set("first");
      chat.outbox().send();
      trays.change(it -> it.with(Memory.NEW, List.of(notes)));
      until(() -> !chat.isNew());

      assertThat(chat.outbox().tray().all()).containsExactly(notes);
      desk.startNew();
      assertThat(desk.current().outbox().tray().all()).isEmpty();
    }
  }

  private void show(Desk desk, String id) {
    until(
        () -> {
          desk.open(id);
          return desk.current().id().equals(id);
        });
  }

  private void until(Callable<Boolean> condition) {
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(60))
        .until(
            () -> {
              Stream.generate(frames::poll).takeWhile(it -> it != null).forEach(Runnable::run);
              return condition.call();
            });
  }
}
