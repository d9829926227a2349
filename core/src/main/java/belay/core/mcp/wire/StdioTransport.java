package belay.core.mcp.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.model.Patience;
import belay.core.process.Output;
import belay.core.process.ProcessTree;
import belay.core.process.Program;
import belay.core.protocol.Outcome;
import belay.core.protocol.Words;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/**
 * A message a line, to and from a program. The SDK's own transport starts its process itself, and
 * so could neither end that one's children nor end it when Belay is killed.
 */
final class StdioTransport implements McpClientTransport {
  private static final int LONGEST_LINE = 16_000_000;

  /** The end of the output and the exit come in either order, this far apart at most. */
  private static final Duration MOMENT = Duration.ofMillis(300);

  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final Outcome NOT_FOUND = new Outcome.Exited(127);
  private static final int KILLS = 10;

  private final Program.Running program;
  private final McpJsonMapper json;
  private final Output log;
  private final Consumer<Fault> lost;

  /** An empty one closes the input. */
  private final BlockingQueue<Optional<JSONRPCMessage>> outbox = new LinkedBlockingQueue<>();

  private final CompletableFuture<Boolean> silent = new CompletableFuture<>();
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

  StdioTransport(Program.Running program, McpJsonMapper json, Output log, Consumer<Fault> lost) {
    this.program = program;
    this.json = json;
    this.log = log;
    this.lost = lost;
  }

  @Override
  public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
    var threads = Thread.ofPlatform().daemon().name("belay-mcp");
    threads.start(() -> read(message -> handler.apply(Mono.just(message)).subscribe()));
    threads.start(this::write);
    threads.start(this::watch);
    return Mono.empty();
  }

  private void read(Consumer<JSONRPCMessage> handler) {
    try (InputStream output = program.output()) {
      var line = new ByteArrayOutputStream();
      byte[] buffer = new byte[64 * 1024];
      for (int count; (count = output.read(buffer)) >= 0; ) {
        int start = 0;
        for (int at = 0; at < count; at++) {
          if (buffer[at] == '\n') {
            add(line, buffer, start, at);
            parse(line.toString(UTF_8).replace("\uFEFF{", "{").strip()).ifPresent(handler);
            line = new ByteArrayOutputStream();
            start = at + 1;
          }
        }
        add(line, buffer, start, count);
      }
      silent.complete(true);
      if (!Patience.isDoneWithin(GRACE, gone)) {
        lost.accept(new Fault("it closed its output"));
      }
    } catch (IOException failure) {
      lost.accept(Faults.of(failure));
    }
  }

  private static void add(ByteArrayOutputStream line, byte[] bytes, int from, int to)
      throws IOException {
    line.write(bytes, from, to - from);
    if (line.size() > LONGEST_LINE) {
      throw new IOException("it sent a message of more than " + Words.size(LONGEST_LINE));
    }
  }

  /** What is no message goes to the log: many servers print a greeting. */
  private Optional<JSONRPCMessage> parse(String line) {
    try {
      if (line.startsWith("{")) {
        return Optional.of(McpSchema.deserializeJsonRpcMessage(json, line));
      }
    } catch (IOException | RuntimeException _) {
      // It only looked like one.
    }
    if (!line.isEmpty()) {
      log.write(UTF_8.encode("[not MCP] " + line + "\n"));
    }
    return Optional.empty();
  }

  private void write() {
    try (OutputStream input = program.input()) {
      for (var next = outbox.take(); next.isPresent(); next = outbox.take()) {
        input.write((json.writeValueAsString(next.get()) + "\n").getBytes(UTF_8));
      }
    } catch (IOException | InterruptedException _) {
      if (!Patience.isDoneWithin(GRACE, gone)) {
        lost.accept(new Fault("it closed its input"));
      }
    }
  }

  private void watch() {
    try (ProcessTree tree = program.tree()) {
      Outcome outcome = tree.awaitShell(log);
      Patience.isDoneWithin(MOMENT, silent);
      String hint = outcome.equals(NOT_FOUND) ? ", as when a command is not found" : "";
      lost.accept(new Fault("it ended (" + outcome.detail() + hint + ")"));
      while (!tree.awaitEmpty(log, Duration.ofDays(1))) {}
    } finally {
      gone.complete(true);
    }
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromRunnable(() -> outbox.add(Optional.of(message)));
  }

  /** As the specification has it: close its input, then ask, then kill. It blocks for that. */
  @Override
  public Mono<Void> closeGracefully() {
    outbox.add(Optional.empty());
    if (!Patience.isDoneWithin(MOMENT, gone)) {
      program.tree().askToEnd();
      for (int kills = 0;
          kills < KILLS && !Patience.isDoneWithin(kills == 0 ? GRACE : MOMENT, gone);
          kills++) {
        program.tree().kill();
      }
    }
    return Mono.empty();
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return json.convertValue(data, type);
  }
}
