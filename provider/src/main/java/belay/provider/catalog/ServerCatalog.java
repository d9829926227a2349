package belay.provider.catalog;

import belay.core.model.Cancellation;
import belay.core.model.Catalog;
import belay.core.model.Endpoint;
import belay.provider.http.Advice;
import belay.provider.http.Fault;
import belay.provider.http.Transport;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Reads a server's list of models, and finds a context window wherever servers put it. */
public record ServerCatalog(Endpoint endpoint, Transport transport) implements Catalog {
  private static final String ANOTHER = "Choose a model with a larger one.";

  private record Place(String pointer, String remedy) {}

  /** In an entry of the list. The window that a model is loaded with comes before its largest. */
  private static final List<Place> PLACES =
      List.of(
          new Place("/meta/n_ctx", "Start llama-server with -c 32768 or more."),
          new Place("/max_model_len", "Start vLLM with --max-model-len 32768 or more."),
          new Place("/max_input_tokens", ANOTHER),
          new Place("/context_length", ANOTHER),
          new Place("/max_context_length", ANOTHER),
          new Place("/context_window", ANOTHER));

  private static final Place LM_STUDIO =
      new Place(
          "/config/context_length",
          "Load the model in LM Studio with a context length of 32768 or more.");

  @Override
  public List<String> names() throws Unavailable {
    try {
      return entries().stream()
          .map(ServerCatalog::name)
          .filter(name -> !name.isBlank())
          .distinct()
          .sorted(String.CASE_INSENSITIVE_ORDER)
          .toList();
    } catch (Fault fault) {
      throw new Unavailable(new Advice(endpoint).on(fault));
    }
  }

  @Override
  public Optional<Window> window() {
    return listed()
        .or(() -> transport.isLocal() ? ollamas().or(this::lmStudios) : Optional.empty());
  }

  @Override
  public String widen(int tokens) throws Unavailable {
    try {
      return new Ollama(endpoint.model(), transport).widen(tokens);
    } catch (Fault fault) {
      throw new Unavailable(new Advice(endpoint).on(fault));
    }
  }

  private List<JsonNode> entries() throws Fault {
    JsonNode list = transport.models();
    if (!list.isArray() && !list.has("data")) {
      throw new Fault(Fault.Kind.WRONG_URL, "it sent no list of models");
    }
    return List.copyOf((list.isArray() ? list : list.path("data")).values());
  }

  /** Gemini puts "models/" in front. */
  private static String name(JsonNode entry) {
    return entry.path("id").stringValue("").replaceFirst("^models/(?=gem)", "");
  }

  /** A llama-server with one model answers to any name. */
  private Optional<Window> listed() {
    try {
      List<JsonNode> entries = entries();
      return entries.stream()
          .filter(
              entry ->
                  name(entry).equals(endpoint.model())
                      || (entries.size() == 1 && entry.has("meta")))
          .flatMap(entry -> PLACES.stream().flatMap(place -> at(place, entry).stream()))
          .findFirst();
    } catch (Fault _) {
      return Optional.empty();
    }
  }

  private Optional<Window> ollamas() {
    return new Ollama(endpoint.model(), transport)
        .window(new Cancellation())
        .map(tokens -> new Window(tokens, Ollama.REMEDY, true));
  }

  private Optional<Window> lmStudios() {
    try {
      return transport
          .get("../api/v1/models", new Cancellation())
          .path("models")
          .valueStream()
          .flatMap(model -> model.path("loaded_instances").valueStream())
          .filter(instance -> name(instance).equals(endpoint.model()))
          .flatMap(instance -> at(LM_STUDIO, instance).stream())
          .findFirst();
    } catch (Fault _) {
      return Optional.empty();
    }
  }

  private static Optional<Window> at(Place place, JsonNode entry) {
    int tokens = entry.at(place.pointer).asInt(0);
    return tokens > 0 ? Optional.of(new Window(tokens, place.remedy, false)) : Optional.empty();
  }
}
