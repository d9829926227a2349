package belay.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a model is served.
 *
 * @param key empty for a server that needs none
 * @param contextWindow in tokens, where it is known
 */
public record Endpoint(
    Api api,
    String baseUrl,
    String model,
    String key,
    @Nullable Integer contextWindow,
    Tuning tuning,
    Recourse recourse) {

  public enum Api {
    CHAT("Chat Completions"),
    ANTHROPIC("Messages"),
    RESPONSES("Responses");

    private final String title;

    Api(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }

    /** As the settings and the command line write it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What is done when a step fails for a reason that may pass.
   *
   * @param fallback takes the step once the retries are spent
   */
  public record Recourse(int retries, @Nullable Endpoint fallback) {
    public static final Recourse NONE = new Recourse(0, null);
  }

  public Endpoint(
      Api api, String baseUrl, String model, String key, @Nullable Integer contextWindow) {
    this(api, baseUrl, model, key, contextWindow, Tuning.NONE, Recourse.NONE);
  }

  public Endpoint withWindow(@Nullable Integer other) {
    return new Endpoint(api, baseUrl, model, key, other, tuning, recourse);
  }

  public Endpoint with(Tuning other) {
    return new Endpoint(api, baseUrl, model, key, contextWindow, other, recourse);
  }

  public Endpoint with(Recourse other) {
    return new Endpoint(api, baseUrl, model, key, contextWindow, tuning, other);
  }

  /** The key, and the credentials in headers, also those of the fallback. */
  public List<String> secrets() {
    var all = new ArrayList<>(List.of(key.strip()));
    all.addAll(tuning.credentials());
    if (recourse.fallback != null) {
      all.addAll(recourse.fallback.secrets());
    }
    return all;
  }

  @Override
  public String toString() {
    return model + " at " + baseUrl;
  }
}
