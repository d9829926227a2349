package belay.core.web;

import belay.core.model.Cancellation;
import belay.core.model.Web;
import belay.core.protocol.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Follows a URL to its text, within bounds of size, time and redirects. */
public final class Fetcher {
  static final int MOST_BYTES = 5_000_000;
  private static final int MOST_REDIRECTS = 8;

  /** Returns if the address may be requested. It can take as long as the user does. */
  public interface Gate<X extends Exception> {
    void pass(Web.Address address, boolean redirected) throws X;
  }

  /** The URL is the last of the redirects. A cut page was larger than the limit. */
  public record Page(String url, int status, String text, boolean cut) {}

  private final Web web;
  private final Duration patience;

  /** The patience is for all requests of one fetch and its reading together. */
  public Fetcher(Web web, Duration patience) {
    this.web = web;
    this.patience = patience;
  }

  /** Blocks until done or cancelled. The message of a failure is a sentence about its cause. */
  public <X extends Exception> Page fetch(String url, Gate<X> gate, Cancellation cancellation)
      throws IOException, X {
    Web.Address address = web.address(url);
    Duration left = patience;
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      gate.pass(address, redirects > 0);
      long began = System.nanoTime();
      switch (web.get(address, MOST_BYTES, left, cancellation)) {
        case Web.Content content -> {
          return read(content, address.url(), began + left.toNanos(), cancellation);
        }
        case Web.Moved(String target) -> address = redirect(target);
      }
      left = Duration.ofNanos(Math.max(1_000_000, left.toNanos() - (System.nanoTime() - began)));
    }
    throw new IOException("It redirects more than " + MOST_REDIRECTS + " times.");
  }

  private static Page read(
      Web.Content content, String url, long deadline, Cancellation cancellation)
      throws IOException {
    BooleanSupplier wanted = () -> !cancellation.isCancelled() && deadline - System.nanoTime() > 0;
    Page page = BodyText.page(content, url, wanted);
    if (!wanted.getAsBoolean()) {
      throw new IOException(
          cancellation.isCancelled()
              ? "The turn was interrupted."
              : "The page could not be read in time.");
    }
    return page;
  }

  private Web.Address redirect(String target) throws IOException {
    try {
      return web.address(target);
    } catch (IOException refused) {
      throw new IOException(
          "It redirects to " + Words.headline(target, 200) + ". " + refused.getMessage(), refused);
    }
  }
}
