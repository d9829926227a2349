package belay.provider.http;

import belay.core.model.Endpoint;
import belay.core.protocol.Words;
import java.time.Duration;
import okhttp3.HttpUrl;

/** Puts a fault into words for the person: what happened, then what to do. Never the key. */
public record Advice(Endpoint endpoint) {
  private static final String AGAIN = "Try again in a moment.";

  private record Sentences(String happened, String remedy) {}

  public String on(Fault fault) {
    String remedy = sentences(fault.kind()).remedy;
    Duration asked = fault.hint().delay();
    if (remedy.equals(AGAIN) && asked != null && asked.toSeconds() > 0) {
      remedy = "Try again in " + Words.age(asked) + ".";
    }
    return cause(fault) + " " + remedy;
  }

  /** Only what happened. */
  public String cause(Fault fault) {
    String detail = Words.headline(withoutKey(fault.detail()).replaceAll("\\s+", " "), 400);
    return sentences(fault.kind()).happened + (detail.isEmpty() ? "" : " (" + detail + ")") + ".";
  }

  private Sentences sentences(Fault.Kind kind) {
    HttpUrl url = HttpUrl.parse(endpoint.baseUrl().strip());
    if (url == null) {
      return new Sentences(
          "The base URL is not a web address",
          "Write it like http://localhost:8080/v1, with http:// or https:// in front.");
    }
    String base =
        withoutKey(
            url.newBuilder()
                .username("")
                .password("")
                .query(null)
                .toString()
                .replaceFirst("/+$", ""));
    String server = "The server at " + base;
    String model = "the model \"" + endpoint.model() + "\"";
    return switch (kind) {
      case WRONG_URL ->
          new Sentences(base + " does not answer as a model's API does", urlRemedy(base));
      case BAD_KEY ->
          new Sentences(
              "The key holds a space, a line break or another character that no key has",
              "Copy it again.");
      case BAD_HEADER ->
          new Sentences(
              "An extra header has a character that HTTP does not allow",
              "Correct it in the settings.");
      case BAD_NETWORK ->
          new Sentences(
              "A setting of the network cannot be used", "Correct it, and start Belay again.");
      case PROXY_REFUSED ->
          new Sentences(
              "Cannot reach " + base + " through the proxy",
              "Check the proxy's address and password, or name the host in NO_PROXY.");
      case UNKNOWN_HOST ->
          new Sentences("Cannot find the host of " + base, "Check the base URL and your network.");
      case UNREACHABLE ->
          new Sentences(
              "Cannot connect to " + base,
              "Check that the server runs, and that the base URL is right.");
      case INSECURE ->
          new Sentences(
              "Cannot make a secure connection to " + base,
              "If its certificate is your organisation's own, add that to the system's or name it in SSL_CERT_FILE. If it serves plain HTTP, begin the base URL with http://.");
      case REDIRECTED ->
          new Sentences(
              server + " points to another address",
              "Belay sends your key and your work only where you told it to, so correct the base URL.");
      case KEY_REFUSED ->
          endpoint.key().isBlank()
              ? new Sentences(
                  server + " wants a key, and none is set up for it", "Set one up, then try again.")
              : new Sentences(
                  server + " refused the key",
                  "Check that the key is for this provider and may use this model.");
      case UNKNOWN_MODEL ->
          new Sentences(
              server + " does not have " + model,
              "Check the name against the provider's list of models.");
      case NO_TOOLS ->
          new Sentences(server + " cannot call tools with " + model, "Choose a model that can.");
      case BAD_CALL ->
          new Sentences(
              server + " could not read a tool call of " + model,
              "Try again. If it recurs, choose another model.");
      case OVERFLOW ->
          new Sentences(
              "The conversation does not fit the context window of " + model,
              "Start a new conversation, or use a model or server setting with a larger window.");
      case FORGETS ->
          new Sentences(
              "The conversation does not fit the context window of "
                  + model
                  + ", and Ollama would drop its beginning without a word",
              "Test the model in the settings to get a larger window, or start Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more.");
      case NO_EFFORT ->
          new Sentences(
              server + " does not take that reasoning effort for " + model,
              "Set the effort to Default.");
      case OUTPUT_LIMIT ->
          new Sentences(
              server + " does not allow replies as long as Belay asks for",
              "Give this model a lower \"max_output\" in settings.json.");
      case TOO_LARGE ->
          new Sentences(
              server + " takes no request as large as this one", "Start a new conversation.");
      case NO_CREDIT ->
          new Sentences(
              "The account at " + base + " has no credit left",
              "Add credit or raise its spending limit, then try again.");
      case OVER_ALLOWANCE ->
          new Sentences(
              "This one request is larger than your account's allowance for a minute",
              "Waiting will not help: start a new conversation, or have the provider raise the limit.");
      case RATE_LIMITED -> new Sentences(server + " is limiting your requests", AGAIN);
      case SERVER_ERROR -> new Sentences(server + " reported an error", AGAIN);
      case REJECTED, CANNOT_REASON, PICTURE_REFUSED, REASONING_REFUSED ->
          new Sentences(
              server + " rejected the request",
              "Check the model's name and that it can call tools, or try another model.");
      case SILENT ->
          new Sentences(
              server + " has stopped answering", "Check that it still works, then try again.");
      case CUT ->
          new Sentences(
              "The connection to " + base + " ended before the reply was complete", "Try again.");
      case ENDLESS ->
          new Sentences(
              "The reply of " + model + " was ended at 8 million characters",
              "It is probably repeating itself. Rewind, and try again or choose another model.");
      case GARBLED ->
          new Sentences(
              server + " sent a reply that Belay cannot read",
              "Try again. If it recurs, check the base URL.");
    };
  }

  private static String urlRemedy(String base) {
    int version = base.indexOf("/v1/");
    if (version >= 0) {
      return "Check the base URL: most end at /v1, as in " + base.substring(0, version) + "/v1.";
    }
    return base.contains("/v1")
        ? "Check the base URL against the provider's documentation."
        : "Check the base URL: most end in /v1, as in " + base + "/v1.";
  }

  /** A placeholder of a letter or two is no secret, and hiding it would garble every word. */
  private String withoutKey(String text) {
    String hidden = text;
    for (String secret : endpoint.secrets()) {
      hidden = secret.length() < 4 ? hidden : hidden.replace(secret, "[key]");
    }
    return hidden;
  }
}
