package belay.core.protocol;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** A standing answer of the user's, for one project. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Rule {
  /** Which commands that begin with a rule's words it covers. */
  enum Extent {
    EXACT,
    ANY,
    /** Those that only read files of the project. */
    READING
  }

  /** Runs unasked, and outside the sandbox if it asks to. */
  record Command(List<String> words, Extent extent) implements Rule {
    public Command {
      if (words.isEmpty() || extent == null) {
        throw new IllegalArgumentException("a command's rule needs words and an extent");
      }
    }
  }

  /** The file tools change the project's files unasked. */
  record Edits() implements Rule {}

  /** Whether sandboxed commands have the network. */
  record Network(boolean allowed) implements Rule {}

  /** A tool of an MCP server is called unasked, with any arguments. */
  record Tool(String server, String tool) implements Rule {}

  /** Pages are fetched unasked from this scheme, host and port. */
  record Host(String origin) implements Rule {}

  /** Exactly what the rule covers. */
  default String describe() {
    return switch (this) {
      case Command(List<String> words, Extent extent) -> {
        String named = "“" + words.stream().map(Rule::quoted).collect(joining(" ")) + "”";
        yield switch (extent) {
          case EXACT -> "the command " + named;
          case ANY -> "commands that begin with " + named;
          case READING -> "reading the project's files with " + named;
        };
      }
      case Tool(String server, String tool) -> "“" + tool + "” of the MCP server “" + server + "”";
      case Host(String origin) -> "fetching pages from " + origin;
      case Edits _ -> "changes to the project's files, except in .git";
      case Network(boolean allowed) ->
          allowed ? "the network in the sandbox" : "no network in the sandbox";
    };
  }

  private static String quoted(String word) {
    return word.matches("[\\w@%+=:,./\\\\-]+") ? word : "'" + word + "'";
  }
}
