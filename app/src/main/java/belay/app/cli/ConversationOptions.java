package belay.app.cli;

import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.Summary;
import belay.core.protocol.WorktreeRequest;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which conversation a run works in. */
final class ConversationOptions {
  @Option(
      names = "-C",
      paramLabel = "DIR",
      description = "Work in this folder (default: the current one).")
  private @Nullable Path folder;

  @Option(names = "--continue", description = "Go on with the folder's latest conversation.")
  private boolean latest;

  @Option(
      names = "--resume",
      paramLabel = "ID",
      description = "Go on with this conversation, in its folder.")
  private @Nullable String resume;

  @Option(names = "--worktree", description = "Work in a new git worktree, made from HEAD.")
  private boolean worktree;

  /** Returns the conversation, subscribed to from this run's first event. */
  Summary open(UnattendedClient client, Mode mode, String task) {
    if (resume == null && !latest) {
      Summary opened =
          client.ask(
              worktree
                  ? new WorktreeRequest.CreateInWorktree(workspace(), mode, task)
                  : new Request.Create(workspace(), mode));
      client.ask(new Request.Subscribe(opened.id(), 0));
      return opened;
    }
    if (worktree) {
      throw new WrongUsage("Only a new conversation can get a worktree. Leave out --worktree.");
    }
    Summary opened = earlier(client.ask(new Request.ListConversations()).all().stream());
    client.ask(new Request.Subscribe(opened.id(), Long.MAX_VALUE));
    client.ask(new Request.SetMode(opened.id(), mode));
    return opened;
  }

  private Summary earlier(Stream<Summary> all) {
    if (resume == null) {
      String workspace = workspace();
      return all.filter(
              summary ->
                  summary.folder().equals(workspace)
                      && !summary.title().isEmpty()
                      && !summary.archived())
          .findFirst()
          .orElseThrow(
              () -> new Refusal("There is no conversation to continue in " + workspace + "."));
    }
    if (latest) {
      throw new WrongUsage("Give either --continue or --resume.");
    }
    Summary found =
        all.filter(summary -> summary.id().equals(resume))
            .findFirst()
            .orElseThrow(() -> new Refusal("There is no conversation '" + resume + "'."));
    if (folder != null && !found.folder().equals(workspace())) {
      throw new WrongUsage("That conversation works in " + found.folder() + ". Leave out -C.");
    }
    return found;
  }

  private String workspace() {
    return (folder == null ? Values.folder(".") : folder).toString();
  }
}
