package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Worktree;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a conversation works, and whether Auto has a sandbox there. */
public final class Ground extends Watched {
  private final Chat chat;
  private final Kept<Memory> memory;
  private final Branching branching;

  private String folder = "";
  private @Nullable Worktree worktree;
  private @Nullable String sandboxTrouble;

  Ground(Chat chat, Kept<Memory> memory, String folder) {
    this.chat = chat;
    this.memory = memory;
    branching = new Branching(chat.client());
    survey(folder);
  }

  /** The project's. Empty until one is chosen. */
  public String folder() {
    return folder;
  }

  /** Where the agent works: the project's folder, or a worktree. */
  public String workspace() {
    return worktree == null ? folder : worktree.folder();
  }

  public Branching branching() {
    return branching;
  }

  /** Why Auto has no sandbox in this folder, if it has none. */
  public Optional<String> sandboxTrouble() {
    return Optional.ofNullable(sandboxTrouble);
  }

  public void chooseFolder(String chosen) {
    if (chat.isUnbegun()) {
      if (!chosen.equals(folder)) {
        chat.terminals().closeIfIdle();
      }
      survey(chosen);
      memory.change(it -> it.withFolder(chosen));
      chat.report("");
    }
  }

  private void survey(String chosen) {
    folder = chosen;
    branching.check(chosen);
    if (!chosen.isEmpty()) {
      chat.client()
          .ask(
              new PermissionRequest.CheckSandbox(chosen),
              sandbox -> {
                sandboxTrouble = chosen.equals(folder) ? sandbox.trouble() : sandboxTrouble;
                changed();
              },
              chat::report);
    }
  }

  /** A shell does not outlive the worktree that it works in. */
  public void moveTo(@Nullable Worktree other) {
    if (worktree == null && other != null) {
      chat.terminals().closeIfIdle();
    } else if (worktree != null && other == null) {
      chat.terminals().close();
    }
    worktree = other;
  }
}
