package belay.core.mcp;

import belay.core.protocol.Words;
import belay.core.text.Utf8;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * A server's tools, fit for a request.
 *
 * @param notes which were left out, and why
 */
record Catalogue(List<Listed> tools, List<String> notes) {
  static final Catalogue EMPTY = new Catalogue(List.of(), List.of());

  /** OpenAI takes 128 tools in a request, and Belay has its own. */
  static final int MOST_TOOLS = 100;

  private static final int LONGEST_DESCRIPTION = 2000;
  private static final int MOST_NOTES = 5;

  /** The claim to be read-only is the server's, and nothing checks it. */
  record Listed(String name, String description, String schema, boolean claimsReadOnly) {}

  /** The server's instructions go with its first tool, and so come and go with the tools. */
  static Catalogue of(List<JsonNode> listed, String instructions) {
    Map<String, Listed> tools = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (JsonNode tool : listed) {
      String name = tool.path("name").asString("");
      String description = Utf8.first(tool.path("description").asString(""), LONGEST_DESCRIPTION);
      if (tools.isEmpty() && !instructions.isBlank()) {
        description +=
            "\n\nAbout all of this server's tools: "
                + Utf8.first(instructions, LONGEST_DESCRIPTION);
      }
      try {
        if (!name.matches("[^\\p{C}]{1,128}")) {
          throw new IllegalArgumentException("its name is not valid");
        }
        if (tool.path("execution").path("taskSupport").asString("").equals("required")) {
          throw new IllegalArgumentException(
              "it runs only as an MCP task, which Belay does not offer");
        }
        boolean readOnly = tool.path("annotations").path("readOnlyHint").asBoolean(false);
        tools.putIfAbsent(
            name,
            new Listed(
                name,
                Utf8.wellFormed(description),
                Schemas.portable(tool.path("inputSchema")),
                readOnly));
      } catch (IllegalArgumentException unfit) {
        notes.add(
            "The tool “%s” is left out: %s."
                .formatted(Words.headline(name, 60), unfit.getMessage()));
      }
    }
    return new Catalogue(List.copyOf(tools.values()), notes.stream().limit(MOST_NOTES).toList());
  }
}
