package belay.core.permission;

import belay.core.files.FilePaths;
import belay.core.process.Sandbox;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Reply;
import belay.core.protocol.Rule;
import belay.core.shell.Dialect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the permissions of all conversations share.
 *
 * @param belay Belay's own folders
 * @param variables the user's; may block until the login shell has answered
 */
public record Authority(
    RuleBook rules,
    Sandbox sandbox,
    Dialect dialect,
    List<Path> belay,
    Supplier<Map<String, String>> variables) {
  /** For a worktree, which has the rules of its project. */
  public Authority withRulesOf(Path project) {
    return new Authority(rules.asOf(project), sandbox, dialect, belay, variables);
  }

  Territory territory(Path project) {
    return new Territory(project, belay, new Places(variables.get()));
  }

  public Reply answer(PermissionRequest<?> request) {
    return switch (request) {
      case PermissionRequest.ListRules _ -> new PermissionRequest.Rules(rules.all());
      case PermissionRequest.RemoveRule(String folder, Rule rule) -> {
        rules.remove(folder, rule);
        yield new PermissionRequest.Rules(rules.all());
      }
      case PermissionRequest.CheckSandbox(String folder) ->
          new PermissionRequest.Sandboxing(
              sandboxTrouble(FilePaths.real(Path.of(folder))).orElse(null));
    };
  }

  /** Why Auto cannot confine this project's commands. */
  Optional<String> sandboxTrouble(Path project) {
    return territory(project).isTooWide()
        ? Optional.of(
            "This folder holds your whole home, so a sandbox around it would protect nothing.")
        : sandbox.trouble();
  }
}
