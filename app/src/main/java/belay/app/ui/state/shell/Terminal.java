package belay.app.ui.state.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Reply;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.Words;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One run of the user's shell. Any thread may type and resize. */
public final class Terminal extends Watched {
  private static final Executor SOON = CompletableFuture.delayedExecutor(400, MILLISECONDS);
  private static final Executor LATER = CompletableFuture.delayedExecutor(3000, MILLISECONDS);

  /** What asks the terminal for its kind or its state, and is answered as if typed. */
  private static final Pattern QUERY = Pattern.compile("\\e\\[[0-9;>?=]*[cnt]");

  private final Client client;
  private final String name;

  /** Absent for one that an earlier window opened. */
  private final @Nullable String folder;

  private final Keystrokes keys;
  private final CompletableFuture<Reply.Done> opened = new CompletableFuture<>();
  private final AtomicBoolean inspectionDue = new AtomicBoolean();
  private final AtomicBoolean reviewDue = new AtomicBoolean();
  private final AtomicBoolean hasPrinted = new AtomicBoolean();
  private CompletableFuture<?> resized = opened;
  private long place;
  private List<String> running = List.of();
  private @Nullable String ending;
  private boolean closed;

  private Terminal(Client client, String name, @Nullable String folder) {
    this.client = client;
    this.name = name;
    this.folder = folder;
    keys =
        new Keystrokes(
            client.contact(), text -> ask(new TerminalRequest.TypeInTerminal(name, text)));
  }

  static Terminal in(String folder, Client client) {
    return new Terminal(client, UUID.randomUUID().toString(), folder);
  }

  static Terminal inherited(String name, Client client) {
    var terminal = new Terminal(client, name, null);
    terminal.opened.complete(new Reply.Done());
    terminal.inspect();
    return terminal;
  }

  public void open(int columns, int rows) {
    if (folder == null) {
      resize(columns, rows);
    } else {
      client.ask(
          new TerminalRequest.OpenTerminal(name, folder, columns, rows, client.isRemote()),
          opened::complete,
          reason -> opened.completeExceptionally(new IOException(reason)));
    }
  }

  void assign(String conversation) {
    var _ = ask(new TerminalRequest.AssignTerminal(name, conversation));
  }

  /** Blocks, through any break. Empty once the shell has ended. */
  public byte[] read() {
    try {
      TerminalRequest.Printed printed = ask(new TerminalRequest.ReadTerminal(name, place)).join();
      if (printed.end() != null) {
        end("The shell has ended (" + printed.end().detail() + ").");
        return new byte[0];
      }
      hasPrinted.set(true);
      inspectSoon();
      return take(printed);
    } catch (CompletionException failure) {
      end(Client.reason(failure));
      return new byte[0];
    }
  }

  /**
   * Whoever asked in old output has long stopped waiting, and the answer would go to the prompt.
   */
  private byte[] take(TerminalRequest.Printed printed) {
    byte[] bytes = Base64.getDecoder().decode(printed.base64());
    boolean old = printed.skipped() > 0 || (folder == null && place == 0);
    place += printed.skipped() + bytes.length;
    if (!old) {
      return bytes;
    }
    String gap =
        printed.skipped() == 0
            ? ""
            : "\033[m\r\n\033[33m[" + Words.size(printed.skipped()) + " skipped]\033[m\r\n";
    // The NUL, which a terminal ignores, keeps the result from being empty.
    return ("\0" + gap + QUERY.matcher(new String(bytes, ISO_8859_1)).replaceAll(""))
        .getBytes(ISO_8859_1);
  }

  /** A command's start prints at least its echo, so an idle shell needs no watching. */
  private void inspectSoon() {
    if (!inspectionDue.getAndSet(true)) {
      SOON.execute(this::inspect);
    }
  }

  private void inspect() {
    inspectionDue.set(false);
    // This look may come between a command's echo and its start.
    boolean early = hasPrinted.getAndSet(false);
    client.ask(
        new TerminalRequest.InspectTerminal(name),
        now -> {
          running = now.commands();
          changed();
          if ((early || !running().isEmpty()) && !reviewDue.getAndSet(true)) {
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

  public void type(String text) {
    keys.add(text);
  }

  public synchronized void resize(int columns, int rows) {
    resized =
        resized
            .handle((_, _) -> new TerminalRequest.ResizeTerminal(name, columns, rows))
            .thenCompose(this::ask);
  }

  private <R extends Reply> CompletableFuture<R> ask(TerminalRequest<R> request) {
    return opened.thenCompose(_ -> client.ask(request));
  }

  /** Ends the shell, and all that was started in it. */
  void close() {
    closed = true;
    var _ = ask(new TerminalRequest.CloseTerminal(name));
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
