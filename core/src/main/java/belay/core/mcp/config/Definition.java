package belay.core.mcp.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.files.Sha256;
import belay.core.protocol.Json;
import belay.core.protocol.McpServer;
import belay.core.protocol.McpServer.Detail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * One entry of a file of servers.
 *
 * @param disabled whether the file itself says that it is off
 */
public record Definition(McpServer.Id id, Path file, Target target, boolean disabled) {
  public String fingerprint() {
    return Sha256.hex(Json.MAPPER.writeValueAsString(target).getBytes(UTF_8));
  }

  /**
   * The folder for a program of the user's that names none. It starts unasked, and in a project
   * {@code npx} or {@code python -m} would run what they find there.
   */
  public Optional<Path> shelter() {
    return !id.ofProject() && target instanceof Target.Local local && local.folder().isEmpty()
        ? Optional.of(file.resolveSibling("mcp-servers"))
        : Optional.empty();
  }

  public McpServer status(
      McpServer.State state, List<String> notes, List<String> tools, String log) {
    return new McpServer(
        id, state, target instanceof Target.Local, details(), fingerprint(), notes, tools, log);
  }

  /** A project's entry is shown whole, to be judged. The user's own keeps its secrets. */
  private List<Detail> details() {
    List<String> secrets = id.ofProject() ? List.of() : Confidences.in(target, Map.of());
    UnaryOperator<String> shown =
        text -> secrets.stream().reduce(text, (rest, secret) -> rest.replace(secret, "…"));
    List<Detail> details = new ArrayList<>();
    switch (target) {
      case Target.Local(List<String> words, Map<String, String> env, String folder) -> {
        details.add(
            new Detail("Runs", words.stream().map(Definition::quoted).collect(joining(" "))));
        if (!folder.isEmpty()) {
          details.add(new Detail("In the folder", quoted(folder)));
        }
        shelter().ifPresent(place -> details.add(new Detail("In the folder", place.toString())));
        env.forEach(
            (name, value) -> details.add(new Detail("Sets", quoted(name) + "=" + quoted(value))));
      }
      case Target.Remote(String url, Map<String, String> headers, _) -> {
        details.add(new Detail("Connects to", quoted(url)));
        headers.forEach(
            (name, value) -> details.add(new Detail("Sends", quoted(name) + ": " + quoted(value))));
      }
    }
    List<String> variables = Expansion.namesIn(target);
    if (!variables.isEmpty()) {
      details.add(
          new Detail(
              "Fills in your variables",
              variables.stream().map(Definition::quoted).collect(joining(", "))));
    }
    details.add(new Detail("Defined in", file.toString()));
    return details.stream().map(it -> new Detail(it.label(), shown.apply(it.value()))).toList();
  }

  /** So that neither a space nor a line break can pass for the end of a word, and nothing hides. */
  private static String quoted(String word) {
    return word.matches("[!#-~]+")
        ? word
        : Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(word);
  }
}
