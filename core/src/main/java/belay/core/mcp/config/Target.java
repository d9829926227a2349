package belay.core.mcp.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** How a server is reached. Its maps are sorted by name. */
public sealed interface Target {
  /** Its environment or its headers. */
  Map<String, String> named();

  /** With each text changed that may have variables. */
  Target map(UnaryOperator<String> change);

  /**
   * A program that speaks on its standard streams.
   *
   * @param folder empty for the project's
   */
  record Local(List<String> words, Map<String, String> named, String folder) implements Target {
    @Override
    public Local map(UnaryOperator<String> change) {
      return new Local(
          words.stream().map(change).toList(), values(named, change), change.apply(folder));
    }
  }

  /**
   * An address.
   *
   * @param sse whether it has the transport that came before streamable HTTP
   */
  record Remote(String url, Map<String, String> named, boolean sse) implements Target {
    @Override
    public Remote map(UnaryOperator<String> change) {
      return new Remote(change.apply(url), values(named, change), sse);
    }
  }

  private static Map<String, String> values(Map<String, String> map, UnaryOperator<String> change) {
    Map<String, String> changed = new TreeMap<>(map);
    changed.replaceAll((_, value) -> change.apply(value));
    return changed;
  }

  default List<String> texts() {
    List<String> texts = new ArrayList<>();
    var _ =
        map(
            text -> {
              texts.add(text);
              return text;
            });
    return texts;
  }
}
