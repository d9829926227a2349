package belay.core.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Requests about what projects are allowed. */
public sealed interface PermissionRequest<R extends Reply> extends Request.Query<R> {
  record ListRules() implements PermissionRequest<Rules> {}

  /** Replies with the rules that are left. */
  record RemoveRule(String folder, Rule rule) implements PermissionRequest<Rules> {}

  record CheckSandbox(String folder) implements PermissionRequest<Sandboxing>, Patient {}

  /** By project folder. */
  record Rules(Map<String, List<Rule>> projects) implements Reply {}

  /** The trouble says why Auto has no sandbox in that folder. It is absent if there is one. */
  record Sandboxing(@Nullable String trouble) implements Reply {}
}
