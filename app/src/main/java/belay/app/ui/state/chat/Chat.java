package belay.app.ui.state.chat;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Job;
import belay.app.ui.state.shell.Terminals;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A conversation with what the user can do in it. The engine learns of it with its first message.
 */
public final class Chat extends Watched {
  private final Client client;
  private final Drafts drafts;
  private final Consumer<Summary> created;
  private final Conversation conversation;
  private final boolean subagent;

  private final Ground ground;
  private final Outbox outbox;
  private final Steering steering;
  private final Bookmark bookmark;
  private final Terminals terminals;
  private final Rewinding rewinding;
  private final JobControl jobControl = new JobControl(this);
  private final Visits visits = new Visits(this::followSubagent);

  private String id;
  private String problem = "";
  private @Nullable Conversation glimpse;

  public Chat(
      Client client,
      Drafts drafts,
      String id,
      String folder,
      Mode mode,
      Consumer<Summary> created) {
    this(client, drafts, id, folder, new Conversation(mode), false, created);
  }

  private Chat(
      Client client,
      Drafts drafts,
      String id,
      String folder,
      Conversation conversation,
      boolean subagent,
      Consumer<Summary> created) {
    this.client = client;
    this.drafts = drafts;
    this.id = id;
    this.created = created;
    this.conversation = conversation;
    this.subagent = subagent;
    ground = new Ground(this, drafts.memory(), folder);
    ground.onChange(this::changed);
    outbox = new Outbox(this, drafts.memory(), new Tray(client, drafts.trays(), this));
    steering = new Steering(this, conversation);
    bookmark = new Bookmark(this, drafts.memory());
    terminals = new Terminals(client, this::id, ground::workspace);
    rewinding = new Rewinding(client, this);
  }

  /** It has this chat's id, since its jobs and files are this conversation's. */
  private Chat followSubagent(Job job) {
    var fold = new Conversation(conversation.mode(), conversation.jobs());
    var chat = new Chat(client, drafts, id, ground.folder(), fold, true, _ -> {});
    client.follow(new SubagentId(id, job.id()).text(), fold, chat::loaded, this::report);
    return chat;
  }

  /** Whether it is a subagent's transcript, which the user can only read. */
  public boolean isSubagent() {
    return subagent;
  }

  public String id() {
    return id;
  }

  public boolean isNew() {
    return id.equals(Memory.NEW);
  }

  /** Whether it is new, and its first message is not on its way either. */
  boolean isUnbegun() {
    return isNew() && !outbox.isCreating();
  }

  /** Takes the id that the engine has given to a new conversation. */
  void become(Summary summary) {
    id = summary.id();
    outbox.carryOver();
    client.follow(id, conversation, this::loaded, this::report);
    created.accept(summary);
    terminals.assign();
    steering.setBudget(conversation.budget());
    changed();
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

  void order(Request<?> order) {
    client.ask(order, _ -> report(""), this::report);
  }

  /** Why the last thing that the user asked for was refused; empty if it was not. */
  public String problem() {
    return problem;
  }

  public void report(String text) {
    problem = text;
    changed();
  }

  public Client client() {
    return client;
  }

  public Ground ground() {
    return ground;
  }

  public Outbox outbox() {
    return outbox;
  }

  public Steering steering() {
    return steering;
  }

  public Bookmark bookmark() {
    return bookmark;
  }

  public Terminals terminals() {
    return terminals;
  }

  public Rewinding rewinding() {
    return rewinding;
  }

  public JobControl jobControl() {
    return jobControl;
  }

  public Visits visits() {
    return visits;
  }
}
