package belay.provider.step;

import belay.core.model.Cancellation;
import belay.core.model.Endpoint;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.provider.catalog.Ollama;
import belay.provider.http.Fault;
import belay.provider.http.Transport;
import belay.provider.wire.Quirk;
import java.util.Optional;

/**
 * Turns Ollama's silent loss of a conversation's beginning into an overflow. Its count of tokens is
 * that of what it kept, so the prompt's size has to be estimated.
 */
final class WindowGuard {
  /** What Ollama uses on most computers, unless it is told otherwise. */
  private static final int USUAL_WINDOW = 4096;

  private static final int LEAST_WINDOW = 2048;
  private static final int PER_MESSAGE = 8;
  private static final int PER_PICTURE = 1500;

  private final Endpoint endpoint;
  private final Ollama ollama;
  private volatile boolean forgets;
  private volatile boolean asked;

  WindowGuard(Endpoint endpoint, Transport transport) {
    this.endpoint = endpoint;
    ollama = new Ollama(endpoint.model(), transport);
    forgets = Quirk.of(endpoint).contains(Quirk.FORGETS);
  }

  /** Spares a step that is sure to be in vain. The window is known only if the model is loaded. */
  void before(Prompt prompt, Cancellation cancellation) throws Fault {
    if (forgets) {
      require(prompt, ollama.window(cancellation));
    }
  }

  void after(Prompt prompt, String fingerprint, Cancellation cancellation) throws Fault {
    boolean certain = fingerprint.equals("fp_ollama");
    if (certain || provesOnAsking(prompt, cancellation)) {
      forgets = true;
    }
    if (forgets) {
      require(prompt, ollama.window(cancellation).or(() -> assumed(certain, cancellation)));
    }
  }

  /** Only in Chat Completions does a reply say who made it. Others are asked, once it matters. */
  private boolean provesOnAsking(Prompt prompt, Cancellation cancellation) {
    boolean open = !forgets && !asked && endpoint.api() != Endpoint.Api.CHAT;
    if (!open || !ollama.transport().isLocal() || estimate(prompt) < LEAST_WINDOW) {
      return false;
    }
    boolean answers = ollama.answers(cancellation);
    asked = !cancellation.isCancelled();
    return answers;
  }

  /** For an Ollama that is too old to tell, or that has unloaded the model at once. */
  private Optional<Integer> assumed(boolean certain, Cancellation cancellation) {
    boolean runsItself = ollama.transport().isLocal() && !endpoint.model().endsWith("cloud");
    return Optional.ofNullable(endpoint.contextWindow())
        .or(
            () ->
                Optional.of(USUAL_WINDOW)
                    .filter(_ -> runsItself && (certain || ollama.answers(cancellation))));
  }

  private static void require(Prompt prompt, Optional<Integer> window) throws Fault {
    long tokens = window.isEmpty() ? 0 : estimate(prompt);
    if (window.isPresent() && tokens > window.get()) {
      String detail = "about %s tokens, in a window of %s".formatted(tokens, window.get());
      throw new Fault(Fault.Kind.FORGETS, detail, window.get());
    }
  }

  private static long estimate(Prompt prompt) {
    return tokens(prompt.system())
        + prompt.tools().stream().mapToLong(it -> tokens(it.description() + it.schema())).sum()
        + prompt.history().stream().mapToLong(it -> PER_MESSAGE + tokens(it)).sum();
  }

  private static long tokens(Message message) {
    long tokens = tokens(message.text()) + (long) PER_PICTURE * message.pictures().size();
    if (message instanceof Message.Assistant reply) {
      tokens += tokens(reply.reasoning());
      tokens +=
          reply.calls().stream().mapToLong(call -> PER_MESSAGE + tokens(call.arguments())).sum();
    }
    return tokens;
  }

  /** Errs on the high side: letters merge into few tokens, signs less so, and digits not at all. */
  private static long tokens(String text) {
    return text.chars().mapToLong(WindowGuard::tenths).sum() / 10;
  }

  private static long tenths(int character) {
    if (character > 127 || Character.isDigit(character)) {
      return 10;
    }
    return Character.isLetter(character) ? 3 : Character.isWhitespace(character) ? 2 : 6;
  }
}
