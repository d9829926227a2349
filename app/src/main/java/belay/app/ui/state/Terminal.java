package belay.app.ui.state;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import belay.core.protocol.Reply;
import belay.core.protocol.TerminalRequest;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One run of the user's shell. What reads, types or resizes blocks, so it is for other threads. */
public final class Terminal extends Watched {
  private static final Executor SOON = CompletableFuture.delayedExecutor(400, MILLISECONDS);
  private static final Executor LATER = CompletableFuture.delayedExecutor(3000, MILLISECONDS);

  private final Client client;
  private final String folder;
  private final String name = UUID.randomUUID().toString();
  private final CompletableFuture<Reply.Done> opened = new CompletableFuture<>();
  private final AtomicBoolean inspectionDue = new AtomicBoolean();
  private final AtomicBoolean reviewDue = new AtomicBoolean();
  private List<String> running = List.of();
  private @Nullable String ending;
  private boolean closed;

  Terminal(Client client, String folder) {
    this.client = client;
    this.folder = folder;
  }

  public void open(int columns, int rows) {
    client.ask(
        new TerminalRequest.OpenTerminal(name, folder, columns, rows),
        opened::complete,
        reason -> opened.completeExceptionally(new IOException(reason)));
  }

  /** Empty once the shell has ended. */
  public byte[] read() {
    try {
      TerminalRequest.Printed printed = await(new TerminalRequest.ReadTerminal(name));
      if (printed.end() != null) {
        end("The shell has ended (" + printed.end().detail() + ").");
      } else {
        inspectSoon();
      }
      return Base64.getDecoder().decode(printed.base64());
    } catch (IOException failure) {
      end(Client.reason(failure));
      return new byte[0];
    }
  }

  /** A command's start prints at least its echo, so an idle shell needs no watching. */
  private void inspectSoon() {
    if (!inspectionDue.getAndSet(true)) {
      SOON.execute(this::inspect);
    }
  }

  private void inspect() {
    inspectionDue.set(false);
    client.ask(
        new TerminalRequest.InspectTerminal(name),
        now -> {
          running = now.commands();
          changed();
          if (!running().isEmpty() && !reviewDue.getAndSet(true)) {
            LATER.execute(this::review);
          }
        },
        _ -> {});
  }

  /** A command in the background can end without a word. */
  private void review() {
    reviewDue.set(false);
    inspectSoon();
  }

  private void end(String words) {
    client.post(
        () -> {
          ending = words;
          changed();
        });
  }

  public void type(String text) throws IOException {
    await(new TerminalRequest.TypeInTerminal(name, text));
  }

  public void resize(int columns, int rows) throws IOException {
    await(new TerminalRequest.ResizeTerminal(name, columns, rows));
  }

  private <R extends Reply> R await(TerminalRequest<R> request) throws IOException {
    try {
      return opened.thenCompose(_ -> client.ask(request)).join();
    } catch (CompletionException failure) {
      throw new IOException(Client.reason(failure), failure);
    }
  }

  /** Ends the shell, and all that was started in it. */
  void close() {
    closed = true;
    var _ = opened.thenCompose(_ -> client.ask(new TerminalRequest.CloseTerminal(name)));
    changed();
  }

  public boolean isClosed() {
    return closed;
  }

  /** The commands that are running in it. */
  public List<String> running() {
    return ending == null && !closed ? running : List.of();
  }

  /** Why it takes no more input. */
  public Optional<String> ending() {
    return Optional.ofNullable(ending);
  }
}
