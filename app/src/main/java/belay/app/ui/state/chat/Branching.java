package belay.app.ui.state.chat;

import belay.app.ui.state.Latest;
import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest;

/** Whether a new conversation is to have a worktree, and what that would start from. */
public final class Branching extends Watched {
  private final Client client;
  private final Latest latest = new Latest();
  private String folder = "";
  private boolean wanted;
  private String head = "";
  private String obstacle = "";

  Branching(Client client) {
    this.client = client;
  }

  public void want(boolean worktree) {
    wanted = worktree;
    check(folder);
  }

  void check(String chosen) {
    folder = chosen;
    latest.overtake();
    learn("", "");
    if (wanted && !chosen.isEmpty()) {
      client.ask(
          new WorktreeRequest.CheckRepository(chosen),
          latest.only(found -> learn(found.words(), "")),
          latest.only(reason -> learn("", reason)));
    }
  }

  private void learn(String start, String reason) {
    head = start;
    obstacle = reason;
    changed();
  }

  Request<Summary> create(Mode mode, String message) {
    return wanted
        ? new WorktreeRequest.CreateInWorktree(folder, mode, Words.headline(message, 200))
        : new Request.Create(folder, mode);
  }

  public boolean isWanted() {
    return wanted;
  }

  /** Empty until it is known. */
  public String head() {
    return head;
  }

  /** Why there can be no worktree; empty if nothing is known against it. */
  public String obstacle() {
    return obstacle;
  }
}
