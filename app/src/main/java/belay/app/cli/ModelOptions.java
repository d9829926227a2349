package belay.app.cli;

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
import java.util.function.Supplier;

/** Which model a run talks to, and with which key. */
final class ModelOptions {
  private final Supplier<Optional<String>> model;
  private final Supplier<Optional<String>> baseUrl;
  private final Supplier<Optional<Api>> api;
  private final Supplier<Optional<Tuning.Effort>> effort;
  private final Supplier<Optional<Integer>> contextWindow;

  ModelOptions(Syntax syntax) {
    model = syntax.value("--model", "M", String.class, "The model (default: the one set up).");
    baseUrl =
        syntax.value(
            "--base-url",
            "URL",
            String.class,
            "The server, usually ending in /v1. Its key is the one saved for it, or else in the usual variable, such as OPENAI_API_KEY or ANTHROPIC_API_KEY.");
    api =
        syntax.value(
            "--api",
            "API",
            Api.class,
            "What the server speaks: ${COMPLETION-CANDIDATES} (default: chat).");
    effort =
        syntax.value(
            "--effort",
            "EFFORT",
            Tuning.Effort.class,
            "How much the model reasons: low, medium or high.");
    contextWindow =
        syntax.value(
            "--context-window",
            "N",
            Integer.class,
            "The model's context window, in tokens (default: what the server says).");
  }

  Endpoint endpoint(Home home, Map<String, String> environment) {
    Settings settings = home.settings().read();
    Keys keys = home.keys(environment);
    Optional<Provider> saved = saved(settings);
    Provider found = saved.orElseGet(this::unsaved);
    Provider provider =
        found
            .withEffort(effort.get().orElse(found.effort()))
            .with(
                api.get().orElse(found.api()),
                contextWindow.get().orElse(found.contextWindow()),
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
    return (baseUrl.get().isEmpty() ? settings : settings.withFallback(null))
        .withRecourse(endpoint, keys);
  }

  /** The model as it was set up, or else another on a server that was. */
  private Optional<Provider> saved(Settings settings) {
    List<Provider> candidates =
        settings.providers().stream()
            .filter(it -> baseUrl.get().map(it::isAt).orElse(true))
            .toList();
    return candidates.stream()
        .filter(it -> model.get().map(it.model()::equals).orElse(true))
        .findFirst()
        .or(() -> candidates.stream().findFirst().map(it -> it.sibling(requireModel())));
  }

  private Provider unsaved() {
    Api spoken = api.get().orElse(Api.CHAT);
    if (baseUrl.get().isEmpty() && spoken == Api.CHAT) {
      throw new WrongUsage(
          "No provider is set up. Give --base-url and --model, or start belay to set one up in the window.");
    }
    return new Provider(
        spoken, baseUrl.get().orElseGet(() -> maker(spoken).baseUrl()), requireModel());
  }

  private String requireModel() {
    return model
        .get()
        .orElseThrow(
            () -> new WrongUsage("Give --model, to say which model to use at that base URL."));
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
