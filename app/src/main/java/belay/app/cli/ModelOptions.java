package belay.app.cli;

import static java.util.Objects.requireNonNullElse;

import belay.app.settings.Home;
import belay.app.settings.Keys;
import belay.app.settings.Preset;
import belay.app.settings.Provider;
import belay.app.settings.Settings;
import belay.core.model.Endpoint;
import belay.core.model.Endpoint.Api;
import belay.core.model.Tuning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which model a run talks to, and with which key. */
final class ModelOptions {
  @Option(names = "--model", paramLabel = "M", description = "The model (default: the one set up).")
  private @Nullable String model;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description =
          "The server, usually ending in /v1. Its key is the one saved for it, or else in the usual variable, such as OPENAI_API_KEY or ANTHROPIC_API_KEY.")
  private @Nullable String baseUrl;

  @Option(
      names = "--api",
      paramLabel = "API",
      description = "What the server speaks: ${COMPLETION-CANDIDATES} (default: chat).")
  private @Nullable Api api;

  @Option(
      names = "--effort",
      paramLabel = "EFFORT",
      description = "How much the model reasons: low, medium or high.")
  private Tuning.@Nullable Effort effort;

  @Option(
      names = "--context-window",
      paramLabel = "N",
      description = "The model's context window, in tokens (default: what the server says).")
  private @Nullable Integer contextWindow;

  Endpoint endpoint(Home home, Map<String, String> environment) {
    Settings settings = home.settings().read();
    Keys keys = home.keys(environment);
    Optional<Provider> saved = saved(settings);
    Provider found = saved.orElseGet(this::unsaved);
    Provider provider =
        found
            .withEffort(effort == null ? found.effort() : effort)
            .with(
                requireNonNullElse(api, found.api()),
                contextWindow == null ? found.contextWindow() : contextWindow,
                found.headers());
    Optional<String> key =
        keys.reveal(provider.baseUrl())
            .or(
                () ->
                    saved.isPresent()
                        ? Optional.empty()
                        : variable(provider, keys).flatMap(keys::variable));
    Endpoint endpoint = provider.endpoint(key.orElse(""));
    // Work that is meant for one server goes to no other.
    return (baseUrl == null ? settings : settings.withFallback(null)).withRecourse(endpoint, keys);
  }

  /** The model as it was set up, or else another on a server that was. */
  private Optional<Provider> saved(Settings settings) {
    List<Provider> candidates =
        settings.providers().stream().filter(it -> baseUrl == null || it.isAt(baseUrl)).toList();
    return candidates.stream()
        .filter(it -> model == null || it.model().equals(model))
        .findFirst()
        .or(() -> candidates.stream().findFirst().map(it -> it.sibling(requireModel())));
  }

  private Provider unsaved() {
    if (baseUrl != null) {
      return new Provider(Api.CHAT, baseUrl, requireModel());
    }
    if (api == null || api == Api.CHAT) {
      throw new WrongUsage(
          "No provider is set up. Give --base-url and --model, or start belay to set one up in the window.");
    }
    return new Provider(api, maker(api).baseUrl(), requireModel());
  }

  private String requireModel() {
    if (model == null) {
      throw new WrongUsage("Give --model, to say which model to use at that base URL.");
    }
    return model;
  }

  /** An unknown server gets the usual variable of its API, unless that was set up for another. */
  private static Optional<String> variable(Provider provider, Keys keys) {
    return Preset.variableAt(provider.baseUrl())
        .or(() -> maker(provider.api()).variable().filter(it -> !keys.variables().contains(it)));
  }

  private static Preset maker(Api api) {
    return api == Api.ANTHROPIC ? Preset.ANTHROPIC : Preset.OPENAI;
  }
}
