package belay.provider.chat;

import static belay.core.protocol.Json.MAPPER;

import belay.core.model.ToolCall;
import belay.core.protocol.Json;
import belay.provider.wire.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts tool calls together from fragments whose index and id may be missing, empty or repeated. */
final class Calls {
  private static final class Draft {
    final String given;
    final String id;
    final StringBuilder arguments = new StringBuilder();
    String name = "";

    Draft(String given, String id) {
      this.given = given;
      this.id = id;
    }
  }

  private final List<Draft> drafts = new ArrayList<>();
  private final Map<Integer, Draft> byIndex = new HashMap<>();
  private final Ids ids = new Ids();
  private final ObjectNode extras = MAPPER.createObjectNode();

  /** Returns what the fragment adds to the arguments. */
  String add(JsonNode fragment) {
    int index = fragment.path("index").intValue(-1);
    String id = fragment.path("id").stringValue("");
    String name = fragment.path("function").path("name").stringValue("");
    JsonNode written = fragment.path("function").path("arguments");
    String arguments = written.isObject() ? written.toString() : written.stringValue("");

    // A fragment with nothing of a call in it, such as a late signature, belongs to the last one.
    boolean bare = id.isEmpty() && name.isEmpty() && arguments.isEmpty();
    Draft draft = byIndex.get(index);
    if (!drafts.isEmpty() && (index < 0 || (bare && draft == null))) {
      draft = drafts.getLast();
    } else if (bare && draft == null) {
      return "";
    }
    if (draft == null || startsAnother(draft, id, name, arguments)) {
      draft = new Draft(id, ids.unique(id));
      drafts.add(draft);
      byIndex.put(index, draft);
    }
    draft.name = name.isEmpty() ? draft.name : name;
    draft.arguments.append(arguments);
    if (fragment.hasNonNull("extra_content")) {
      extras.set(draft.id, fragment.get("extra_content"));
    }
    return arguments;
  }

  List<ToolCall> all() {
    return drafts.stream()
        .map(
            draft ->
                new ToolCall(
                    draft.id,
                    draft.name,
                    draft.arguments.isEmpty() ? "{}" : draft.arguments.toString()))
        .toList();
  }

  /** What the server wants back with each call, by id. */
  ObjectNode extras() {
    return extras;
  }

  private static boolean startsAnother(Draft draft, String id, String name, String arguments) {
    if (name.isEmpty() || draft.name.isEmpty()) {
      return false;
    }
    return (!id.isEmpty() && !id.equals(draft.given))
        || !name.equals(draft.name)
        || (arguments.startsWith("{") && Json.tree(draft.arguments.toString()).isObject());
  }
}
