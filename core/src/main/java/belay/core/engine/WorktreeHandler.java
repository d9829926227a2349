package belay.core.engine;

import belay.core.files.FilePaths;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import belay.core.protocol.WorktreeRequest;
import belay.core.storage.FileFaults;
import belay.core.worktree.Checkout;
import belay.core.worktree.Worktrees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Serves the requests about worktrees, which are a matter for all conversations in them. */
record WorktreeHandler(Conversations conversations, Services services) {
  private static final int MOST_NAMED = 8;

  Reply answer(WorktreeRequest<?> request) throws InterruptedException {
    try {
      return serve(request);
    } catch (IOException | UncheckedIOException | InvalidPathException failure) {
      String deed =
          switch (request) {
            case WorktreeRequest.CheckRepository _, WorktreeRequest.CreateInWorktree _ ->
                "There can be no worktree: ";
            case WorktreeRequest.RestoreWorktree _ -> "Could not restore the worktree: ";
            case WorktreeRequest.BringBack _ -> "Could not bring the changes back: ";
            case WorktreeRequest.RemoveWorktree _ -> "Could not remove the worktree: ";
            default -> "Could not read the worktree: ";
          };
      String cause =
          failure instanceof IOException file
              ? FileFaults.causeAndFile(file)
              : failure.getMessage();
      throw new Refusal(deed + cause + ".", failure);
    }
  }

  private Reply serve(WorktreeRequest<?> request) throws IOException, InterruptedException {
    switch (request) {
      case WorktreeRequest.CheckRepository(String folder) -> {
        return new WorktreeRequest.Head(services.worktrees().head(FilePaths.real(Path.of(folder))));
      }
      case WorktreeRequest.CreateInWorktree(String folder, Mode mode, String topic) -> {
        return create(FilePaths.real(Path.of(folder)), mode, topic);
      }
      case WorktreeRequest.FindWorktree(String id) -> {
        return new WorktreeRequest.Presence(Worktrees.isThere(worktree(id)));
      }
      case WorktreeRequest.PreviewBringBack(String id) -> {
        return checkout(id).harvest().preview();
      }
      case WorktreeRequest.ReadIncoming(String id, WorktreeRequest.Incoming file) -> {
        return new WorktreeRequest.IncomingDiff(checkout(id).harvest().diff(file).orElse(null));
      }
      case WorktreeRequest.PreviewRemoval(String id) -> {
        return removal(id);
      }
      case WorktreeRequest.RestoreWorktree(String id) -> checkout(id).restore();
      case WorktreeRequest.BringBack(String id, String preview, boolean keepMine) ->
          checkout(id).harvest().bringBack(preview, keepMine);
      case WorktreeRequest.RemoveWorktree removal -> {
        List<String> unsaved = remove(removal);
        if (!unsaved.isEmpty()) {
          throw new Refusal(
              "The worktree stays, since it has uncommitted work in "
                  + Words.some(unsaved)
                  + ". Bring that back, commit it or discard it.");
        }
      }
    }
    return new Reply.Done();
  }

  private Summary create(Path project, Mode mode, String topic) throws IOException {
    Worktree worktree = services.worktrees().make(project, topic);
    try {
      return conversations.create(project.toString(), mode, worktree);
    } catch (Refusal refusal) {
      services.worktrees().open(project, worktree).remove();
      throw refusal;
    }
  }

  private WorktreeRequest.Removal removal(String id) throws IOException {
    Checkout checkout = checkout(id);
    List<String> unsaved = checkout.harvest().unsaved();
    List<Summary> users = users(worktree(id));
    return new WorktreeRequest.Removal(
        fingerprint(unsaved),
        unsaved.stream().limit(MOST_NAMED).toList(),
        unsaved.size(),
        checkout.commits(),
        users.stream().filter(user -> !user.id().equals(id)).map(Summary::title).toList(),
        users.stream()
            .flatMap(user -> conversations.loaded(user.id()).flatMap(Slot::working).stream())
            .flatMap(user -> user.jobs().own().stream())
            .map(job -> job.spec().title())
            .toList());
  }

  private static String fingerprint(List<String> files) {
    return files.size() + "-" + Integer.toHexString(files.hashCode());
  }

  /** The agent may have gone on working while the user read the preview. */
  private static List<String> unconceded(Checkout checkout, WorktreeRequest.RemoveWorktree removal)
      throws IOException {
    if (removal.discard() && removal.preview() == null) {
      return List.of();
    }
    List<String> unsaved = checkout.harvest().unsaved();
    return removal.discard() && fingerprint(unsaved).equals(removal.preview())
        ? List.of()
        : unsaved;
  }

  /** Returns the unsaved files that have kept it from being removed. */
  private List<String> remove(WorktreeRequest.RemoveWorktree removal)
      throws IOException, InterruptedException {
    String id = removal.conversation();
    Checkout checkout = checkout(id);
    List<Slot.Lease> leases = new ArrayList<>();
    try {
      for (Summary user : users(worktree(id))) {
        leases.add(conversations.get(user.id()).lease());
      }
      for (Slot.Lease lease : leases) {
        lease.conversation().end();
        lease.conversation().checkpoints().close();
      }
      List<String> unsaved = unconceded(checkout, removal);
      if (unsaved.isEmpty()) {
        services.servers().stopIn(Path.of(worktree(id).folder()));
        checkout.remove();
      }
      return unsaved;
    } finally {
      leases.forEach(Slot.Lease::close);
    }
  }

  /** For a conversation that is archived: its worktree goes, unless it is needed or has work. */
  void shelve(Summary conversation) throws InterruptedException {
    Worktree worktree = conversation.worktree();
    if (worktree != null && users(worktree).stream().allMatch(Summary::archived)) {
      try {
        var _ = remove(new WorktreeRequest.RemoveWorktree(conversation.id(), false));
      } catch (IOException _) {
        // It stays, as it does with uncommitted work.
      }
    }
  }

  /** Before a conversation is deleted. Refused if it is the last way to uncommitted work. */
  void abandon(Summary conversation) throws InterruptedException {
    Worktree worktree = conversation.worktree();
    if (worktree != null && users(worktree).size() == 1) {
      try {
        var _ = answer(new WorktreeRequest.RemoveWorktree(conversation.id(), false));
      } catch (Refusal refusal) {
        if (Files.exists(Path.of(worktree.top(), ".git"))) {
          throw refusal;
        }
      }
    }
  }

  /** Also one that was opened on the worktree's folder as on any other. */
  private List<Summary> users(Worktree worktree) {
    return conversations.list().stream()
        .filter(it -> Path.of(it.workspace()).startsWith(worktree.top()))
        .toList();
  }

  private Checkout checkout(String id) throws IOException {
    Path project = Path.of(conversations.get(id).summary().folder());
    return services.worktrees().open(project, worktree(id));
  }

  private Worktree worktree(String id) {
    return Optional.ofNullable(conversations.get(id).summary().worktree())
        .orElseThrow(() -> new Refusal("This conversation has no worktree."));
  }
}
