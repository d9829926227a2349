package belay.core.engine;

import static org.awaitility.Awaitility.await;

import belay.core.model.Endpoint;
import belay.core.model.Model;
import belay.core.model.Prompt;
import belay.core.protocol.Connection;
import belay.core.protocol.Filing;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ThrowingRunnable;

/** A real engine on scratch folders, whose model is played by the test. */
final class Rig implements AutoCloseable {
  static final String KEY = "sk-test-0123456789abcdef";
  static final Duration PATIENCE = Duration.ofSeconds(60);

  final Path project;
  final Path data;
  final Path home;
  final List<Update> updates = Collections.synchronizedList(new ArrayList<>());

  private final Map<String, Puppet> puppets = new ConcurrentHashMap<>();
  private final Map<String, Puppet> subagents = new ConcurrentHashMap<>();
  private final Map<String, String> environment;
  private final int room;
  private Engine engine;
  private Connection connection;

  Rig(Path scratch) throws IOException {
    this(scratch, 32, Map.of());
  }

  Rig(Path scratch, int room, Map<String, String> variables) throws IOException {
    this.project = Files.createDirectories(scratch.resolve("project")).toRealPath();
    this.home = Files.createDirectories(scratch.resolve("home"));
    this.data = scratch.resolve("data");
    this.room = room;
    this.environment =
        new HashMap<>(
            Map.of("PATH", "/usr/bin:/bin", "HOME", home.toString(), "SHELL", "/bin/bash"));
    environment.putAll(variables);
    start();
  }

  private void start() {
    Model model =
        (prompt, deltas, cancellation) -> puppetFor(prompt).complete(prompt, deltas, cancellation);
    engine =
        new Engine(
            data,
            _ -> model,
            new Engine.Options(room, environment, List.of(home.resolve(".config/belay"))));
    connection = engine.connect(updates::add);
    useModel("puppet", null);
  }

  /** Each conversation is known by its first message. A summary is asked of the latest. */
  private Puppet puppetFor(Prompt prompt) {
    Puppet subagent = subagents.get(Chat.text(prompt.history().getFirst()));
    if (subagent != null) {
      return subagent;
    }
    return puppets.getOrDefault(
        Chat.text(prompt.history().getFirst()), puppets.get("Chat " + puppets.size()));
  }

  void useModel(String name, Integer window) {
    ask(new Request.UseModel(new Endpoint(Endpoint.Api.CHAT, "none", name, KEY, window)));
  }

  /** Opens a chat of another rig on the same folders. */
  Chat open(Chat chat) {
    puppets.put("Chat 1", new Puppet());
    ask(new Request.Subscribe(chat.id(), 0));
    return new Chat(this, chat.id(), puppets.get("Chat 1"));
  }

  /** A fork of a chat. The same puppet plays its model. */
  Chat fork(Chat chat, Long message) {
    String id = ask(new Filing.Fork(chat.id(), message)).id();
    ask(new Request.Subscribe(id, 0));
    return new Chat(this, id, chat.puppet());
  }

  /** The subagent that will be given this task as this job. Its log is not subscribed to yet. */
  Chat subagent(Chat parent, String job, String task) {
    var puppet = new Puppet();
    subagents.put(task, puppet);
    return new Chat(this, new SubagentId(parent.id(), job).text(), puppet);
  }

  /** A conversation with full access, whose model has been asked for its first reply. */
  Chat chat() {
    return chat(Mode.FULL);
  }

  Chat chat(Mode mode) {
    return chat(new Request.Create(project.toString(), mode));
  }

  Chat chat(Request<Summary> create) {
    String title = "Chat " + (puppets.size() + 1);
    puppets.put(title, new Puppet());
    String id = ask(create).id();
    ask(new Request.Subscribe(id, 0));
    var chat = new Chat(this, id, puppets.get(title));
    chat.send(title);
    chat.heard();
    return chat;
  }

  <R extends Reply> R ask(Request<R> request) {
    try {
      return later(request).orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
    }
  }

  <R extends Reply> CompletableFuture<R> later(Request<R> request) {
    return connection.ask(request);
  }

  /** Quits, lets the test tamper with what is stored, and starts again. */
  void restart(Chat chat, Tampering between) throws IOException {
    close();
    between.run();
    updates.clear();
    start();
    ask(new Request.Subscribe(chat.id(), 0));
  }

  interface Tampering {
    void run() throws IOException;
  }

  Path log(Chat chat) {
    return data.resolve("conversations").resolve(chat.id()).resolve("log.jsonl");
  }

  /** It is below those that systems hand out, so no other test is given it meanwhile. */
  static int freePort() throws IOException {
    while (true) {
      int port = ThreadLocalRandom.current().nextInt(20_000, 30_000);
      try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
        return port;
      } catch (BindException _) {
        // It is taken.
      }
    }
  }

  static void eventually(ThrowingRunnable assertion) {
    await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .untilAsserted(assertion);
  }

  @Override
  public void close() {
    engine.close();
  }
}
