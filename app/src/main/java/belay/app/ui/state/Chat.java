package belay.app.ui.state;

import belay.core.protocol.Budget;
import belay.core.protocol.JobOrder;
import belay.core.protocol.ListSkills;
import belay.core.protocol.Mode;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Reading;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Review;
import belay.core.protocol.Revision;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/**
 * A conversation with what the user can do in it. The engine learns of it with its first message.
 */
public final class Chat extends Watched {
  private static final int LOG_LINES = 200;

  private final Client client;
  private final Kept<Memory> memory;
  private final Consumer<Summary> created;
  private final Conversation conversation;
  private final StringProperty draft;
  private final Kept<Trays> trays;
  private final Tray tray;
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
  private @Nullable Sought sought;
  private @Nullable Conversation glimpse;
  private @Nullable String sandboxTrouble;

  Chat(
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
    outbox = new Outbox(client, this);
    branching = new Branching(client);
    branching.check(folder);
    draft = new SimpleStringProperty(memory.get().drafts().getOrDefault(id, ""));
    draft.subscribe((_, text) -> memory.change(it -> it.withDraft(this.id, text)));
    checkSandbox();
    tray = new Tray(client, trays, this);
    terminals = new Terminals(client, this);
    rewinding = new Rewinding(client, this);
  }

  /** It has this chat's id, since its jobs and files are this conversation's. */
  private Chat followSubagent(Job job) {
    var fold = new Conversation(conversation.mode(), conversation.jobs());
    client.follow(new SubagentId(id, job.id()).text(), fold, this::report);
    return new Chat(client, memory, trays, id, folder, fold, true, _ -> {});
  }

  /** Whether it is a subagent's transcript, which the user can only read. */
  public boolean isSubagent() {
    return subagent;
  }

  /** Whether its folder is on another machine. */
  public boolean isRemote() {
    return client.isRemote();
  }

  public Contact contact() {
    return client.contact();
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
  boolean glimpse(List<Update> ending) {
    if (!ending.isEmpty() && sought == null && place().isEmpty()) {
      glimpse = new Conversation(Mode.ASK);
      ending.forEach(glimpse::apply);
    }
    return isPartial();
  }

  void loaded() {
    glimpse = null;
  }

  /** Finds the real path of a file in the workspace. */
  public void locate(String name, Consumer<Optional<String>> then) {
    client.ask(
        new Reading.Locate(id, name),
        found -> then.accept(Optional.ofNullable(found.path())),
        _ -> then.accept(Optional.empty()));
  }

  public Rewinding rewinding() {
    return rewinding;
  }

  public StringProperty draft() {
    return draft;
  }

  public Outbox outbox() {
    return outbox;
  }

  public Tray tray() {
    return tray;
  }

  public Terminals terminals() {
    return terminals;
  }

  public FileSearch searchFiles(String letters) {
    return new FileSearch(client, workspace(), letters);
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
  void moveTo(@Nullable Worktree other) {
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

  /** Empty if the user is at the end. */
  public Optional<Place> place() {
    return subagent ? Optional.empty() : Optional.ofNullable(memory.get().places().get(id));
  }

  public void setPlace(@Nullable Place place) {
    if (!subagent) {
      memory.change(it -> it.withPlace(id, place));
    }
  }

  void seek(Sought match) {
    sought = match;
    changed();
  }

  /** What the user has come to see. It is given out once. */
  public Optional<Sought> takeSought() {
    if (isPartial()) {
      return Optional.empty();
    }
    Optional<Sought> taken = Optional.ofNullable(sought);
    sought = null;
    return taken;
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
    memory.change(it -> it.withDraft(Memory.NEW, "").withDraft(id, draft.get()));
    client.follow(id, conversation, this::report);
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

  public void background(Job job) {
    order(new JobOrder.Background(id, job.id()));
  }

  public void backgroundAwaited() {
    conversation.jobs().running().stream().filter(Job::isAwaited).forEach(this::background);
  }

  public void stop(Job job) {
    order(new JobOrder.Stop(id, job.id()));
  }

  public OpenJob open(Job job) {
    return new OpenJob(client, this, job);
  }

  public void stopAll() {
    conversation.jobs().running().stream().filter(job -> !job.isStopping()).forEach(this::stop);
  }

  /** Fetches the end of a job's output, or the reason why there is none. */
  public void readOutput(Job job, Consumer<String> then) {
    client.ask(
        new Request.ReadLog(id, job.id(), null, LOG_LINES), page -> then.accept(text(page)), then);
  }

  private static String text(Reply.LogPage page) {
    String lines = String.join("\n", page.lines().stream().map(it -> it.line().text()).toList());
    long hidden = page.total() - page.lines().size();
    if (hidden > 0) {
      return "… " + Words.count(hidden, "earlier line") + "\n" + lines;
    }
    return page.lines().isEmpty() ? "(no output)" : lines;
  }

  public <R extends Reply> void review(
      Review<R> request, Consumer<R> then, Consumer<String> refused) {
    client.ask(request, then, refused);
  }

  /** The skills that a message here can name. Nothing comes until a folder is chosen. */
  public void listSkills(Consumer<List<ListSkills.Offer>> then) {
    if (!folder.isEmpty()) {
      client.ask(new ListSkills(workspace()), offers -> then.accept(offers.all()), this::report);
    }
  }

  /** Adds a paragraph to the draft. */
  public void append(String text) {
    draft.set(draft.get().isBlank() ? text : draft.get().stripTrailing() + "\n\n" + text);
  }

  private void order(Request.Order order) {
    client.ask(order, _ -> report(""), this::report);
  }

  public void report(String text) {
    problem = text;
    changed();
  }
}
