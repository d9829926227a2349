package belay.app.cli;

import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Summary;
import belay.core.protocol.WorktreeRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Which conversation a run works in. */
final class ConversationOptions {
  private final Supplier<Optional<Path>> folder;
  private final BooleanSupplier latest;
  private final Supplier<Optional<String>> resume;
  private final BooleanSupplier worktree;

  ConversationOptions(Syntax syntax) {
    folder =
        syntax.value("-C", "DIR", Path.class, "Work in this folder (default: the current one).");
    latest = syntax.flag("--continue", "Go on with the folder's latest conversation.");
    resume =
        syntax.value(
            "--resume", "ID", String.class, "Go on with this conversation, in its folder.");
    worktree = syntax.flag("--worktree", "Work in a new git worktree, made from HEAD.");
  }

  /** Returns the conversation, subscribed to from this run's first event. */
  Summary open(UnattendedClient client, Mode mode, String task) {
    if (resume.get().isEmpty() && !latest.getAsBoolean()) {
      Summary opened =
          client.ask(
              worktree.getAsBoolean()
                  ? new WorktreeRequest.CreateInWorktree(workspace(), mode, task)
                  : new Request.Create(workspace(), mode));
      client.ask(new Request.Subscribe(opened.id(), 0));
      return opened;
    }
    if (worktree.getAsBoolean()) {
      throw new WrongUsage("Only a new conversation can get a worktree. Leave out --worktree.");
    }
    List<Summary> all = client.ask(new Request.ListConversations()).all();
    Summary opened = resume.get().map(id -> named(id, all)).orElseGet(() -> latestOf(all));
    client.ask(new Request.Subscribe(opened.id(), Long.MAX_VALUE));
    client.ask(new Request.SetMode(opened.id(), mode));
    return opened;
  }

  private Summary latestOf(List<Summary> all) {
    String workspace = workspace();
    return all.stream()
        .filter(it -> it.folder().equals(workspace) && !it.title().isEmpty() && !it.archived())
        .findFirst()
        .orElseThrow(
            () -> new Refusal("There is no conversation to continue in " + workspace + "."));
  }

  private Summary named(String id, List<Summary> all) {
    if (latest.getAsBoolean()) {
      throw new WrongUsage("Give either --continue or --resume.");
    }
    Summary found =
        all.stream()
            .filter(it -> it.id().equals(id))
            .findFirst()
            .orElseThrow(() -> new Refusal("There is no conversation '" + id + "'."));
    if (folder.get().isPresent() && !found.folder().equals(workspace())) {
      throw new WrongUsage("That conversation works in " + found.folder() + ". Leave out -C.");
    }
    return found;
  }

  private String workspace() {
    return folder.get().orElseGet(() -> Values.folder(".")).toString();
  }
}
