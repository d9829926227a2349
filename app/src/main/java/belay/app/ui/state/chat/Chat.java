package belay.app.ui.state.chat;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.shell.Terminals;
import belay.core.protocol.Budget;
import belay.core.protocol.Mode;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Request;
import belay.core.protocol.Revision;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import belay.core.protocol.Worktree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A conversation with what the user can do in it. The engine learns of it with its first message.
 */
public final class Chat extends Watched {
  private final Client client;
  private final Kept<Memory> memory;
  private final Consumer<Summary> created;
  private final Conversation conversation;
  private final Kept<Trays> trays;
  private final Bookmark bookmark;
  private final JobControl jobControl = new JobControl(this);
  private final Terminals terminals;
  private final Outbox outbox;
  private final Rewinding rewinding;
  private final Branching branching;
  private final Visits visits = new Visits(this::followSubagent);
  private final boolean subagent;
  private String id;
  private String folder;
  private @Nullable Worktree worktree;
  private String problem = "";
  private @Nullable Conversation glimpse;
  private @Nullable String sandboxTrouble;

  public Chat(
      Client client,
      Kept<Memory> memory,
      Kept<Trays> trays,
      String id,
      String folder,
      Mode mode,
      Consumer<Summary> created) {
    this(client, memory, trays, id, folder, new Conversation(mode), false, created);
  }

  private Chat(
      Client client,
      Kept<Memory> memory,
      Kept<Trays> trays,
      String id,
      String folder,
      Conversation conversation,
      boolean subagent,
      Consumer<Summary> created) {
    this.client = client;
    this.memory = memory;
    this.trays = trays;
    this.id = id;
    this.folder = folder;
    this.created = created;
    this.conversation = conversation;
    this.subagent = subagent;

    branching = new Branching(client);
    branching.check(folder);
    checkSandbox();
    outbox = new Outbox(this, memory, new Tray(client, trays, this));
    bookmark = new Bookmark(this, memory);
    terminals = new Terminals(client, this::id, this::workspace);
    rewinding = new Rewinding(client, this);
  }

  /** It has this chat's id, since its jobs and files are this conversation's. */
  private Chat followSubagent(Job job) {
    var fold = new Conversation(conversation.mode(), conversation.jobs());
    var chat = new Chat(client, memory, trays, id, folder, fold, true, _ -> {});
    client.follow(new SubagentId(id, job.id()).text(), fold, chat::loaded, this::report);
    return chat;
  }

  /** Whether it is a subagent's transcript, which the user can only read. */
  public boolean isSubagent() {
    return subagent;
  }

  public Client client() {
    return client;
  }

  public Bookmark bookmark() {
    return bookmark;
  }

  public JobControl jobControl() {
    return jobControl;
  }

  public Visits visits() {
    return visits;
  }

  public Branching branching() {
    return branching;
  }

  public String id() {
    return id;
  }

  public boolean isNew() {
    return id.equals(Memory.NEW);
  }

  /** While a long log is read, this is a fold of its end alone. */
  public Conversation conversation() {
    return glimpse == null ? conversation : glimpse;
  }

  public boolean isPartial() {
    return glimpse != null;
  }

  /** Takes the end of the log to show for now, unless the user is bound for another part of it. */
  public boolean glimpse(List<Update> ending) {
    if (!ending.isEmpty() && bookmark.isAtEnd()) {
      glimpse = new Conversation(Mode.ASK);
      ending.forEach(glimpse::apply);
    }
    return isPartial();
  }

  public void loaded() {
    glimpse = null;
    bookmark.logIsRead();
  }

  public Rewinding rewinding() {
    return rewinding;
  }

  public Outbox outbox() {
    return outbox;
  }

  public Terminals terminals() {
    return terminals;
  }

  /** Empty until one is chosen. */
  public String folder() {
    return folder;
  }

  /** Where its agent works: the project's folder, or a worktree. */
  public String workspace() {
    return worktree == null ? folder : worktree.folder();
  }

  /** A shell does not outlive the worktree that it works in. */
  public void moveTo(@Nullable Worktree other) {
    if (worktree == null && other != null) {
      terminals.closeIfIdle();
    } else if (worktree != null && other == null) {
      terminals.close();
    }
    worktree = other;
  }

  /** Why the last thing that the user asked for was refused; empty if it was not. */
  public String problem() {
    return problem;
  }

  public void chooseFolder(String chosen) {
    if (isNew() && !outbox.isCreating()) {
      if (!chosen.equals(folder)) {
        terminals.closeIfIdle();
      }
      folder = chosen;
      branching.check(chosen);
      memory.change(it -> it.withFolder(chosen));
      report("");
      checkSandbox();
    }
  }

  private void checkSandbox() {
    String asked = folder;
    if (!asked.isEmpty()) {
      client.ask(
          new PermissionRequest.CheckSandbox(asked),
          sandbox -> {
            sandboxTrouble = asked.equals(folder) ? sandbox.trouble() : sandboxTrouble;
            changed();
          },
          this::report);
    }
  }

  /** Why Auto has no sandbox in this folder, if it has none. */
  public Optional<String> sandboxTrouble() {
    return Optional.ofNullable(sandboxTrouble);
  }

  public void setMode(Mode mode) {
    if (isNew() && !outbox.isCreating()) {
      conversation.setMode(mode);
    } else if (!isNew()) {
      order(new Request.SetMode(id, mode));
    }
  }

  public void setBudget(Budget budget) {
    if (isNew()) {
      conversation.setBudget(budget);
    } else {
      order(new Request.SetBudget(id, budget));
    }
  }

  public void compact() {
    client.ask(new Revision.Compact(id), _ -> report(""), this::report);
  }

  /** Takes the id that the engine has given to a new conversation. */
  void become(Summary summary) {
    id = summary.id();
    outbox.carryOver();
    client.follow(id, conversation, this::loaded, this::report);
    created.accept(summary);
    terminals.assign();
    setBudget(conversation.budget());
    changed();
  }

  public void sendNow() {
    order(new Request.SendNow(id));
  }

  public void interrupt() {
    if (conversation.isWorking()) {
      order(new Request.Interrupt(id));
    }
  }

  public void answer(
      Conversation.Approval approval, boolean granted, boolean always, String reason) {
    order(new Request.Answer(id, approval.seq(), granted, always, reason.strip()));
  }

  void order(Request.Order order) {
    client.ask(order, _ -> report(""), this::report);
  }

  public void report(String text) {
    problem = text;
    changed();
  }
}
