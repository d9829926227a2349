package belay.app.ui.state.desk;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Draft;
import belay.app.ui.state.chat.Drafts;
import belay.app.ui.state.chat.Memory;
import belay.app.ui.state.chat.Sought;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.util.List;
import java.util.Optional;

/** All of an engine's conversations, and the one on show. */
public final class Desk extends Watched {
  private final Client client;
  private final Drafts drafts;
  private final Summaries summaries = new Summaries(this);
  private final LeftShells leftShells = new LeftShells(this);
  private final Chats chats;
  private final Models models;
  private final Filer filer;

  private Chat current;
  private boolean confined;
  private String problem = "";

  /**
   * Begins with a new conversation on show.
   *
   * @param mode the one that new conversations start in
   */
  public Desk(Client client, Drafts drafts, Mode mode) {
    this.client = client;
    this.drafts = drafts;
    chats = new Chats(this, drafts, mode);
    models = new Models(this, drafts.memory());
    filer = new Filer(client, this);
    current = chats.fresh();
    client.ask(new Request.WatchJobs(true), _ -> {}, this::report);
    summaries.onChange(this::changed);
    summaries.list(this::resume);
    client.contact().onChange(this::contactChanged);
  }

  private void resume() {
    open(wanted());
    if (client.isRemote()) {
      leftShells.find();
      // Work that an earlier window began has news only for those who follow it.
      summaries.all().filter(Summary::hasWorkHere).forEach(chats::load);
    }
  }

  /** Whether the conversation that was last on show is still to take the new one's place. */
  public boolean isResuming() {
    return !wanted().equals(Memory.NEW)
        && current == chats.fresh()
        && (!summaries.areListed() || chats.isLoading(wanted()));
  }

  /** What was refused for want of a connection is no news once that is back. */
  private void contactChanged() {
    if (!client.contact().isLost()) {
      problem = "";
      chats.all().forEach(chat -> chat.report(""));
      summaries.refresh();
    }
    changed();
  }

  /** Starts in this folder, and offers no other. */
  public void confineTo(String folder) {
    confined = true;
    startNew(folder);
  }

  public boolean isConfined() {
    return confined;
  }

  /** Shows the new conversation, in the project of the one that was on show. */
  public void startNew() {
    startNew(current.ground().folder());
  }

  public void startNew(String folder) {
    if (!folder.isEmpty()) {
      chats.fresh().ground().chooseFolder(folder);
    }
    show(chats.fresh());
  }

  /** Shows a conversation as soon as its log is read, unless another was asked for meanwhile. */
  public void open(String id) {
    Optional<Chat> known = chats.find(id);
    Optional<Summary> summary = summaries.find(id);
    if (known.isPresent()) {
      show(known.get());
    } else if (summary.isPresent()) {
      want(id);
      chats.load(summary.get());
      changed();
    }
  }

  /** Opens a conversation or a subagent at a text, which the event with this number holds. */
  public void openAt(String transcript, String text, long seq) {
    String id = SubagentId.conversationOf(transcript);
    open(id);
    chats.heldOrLoading(id).ifPresent(it -> it.bookmark().seek(transcript, new Sought(text, seq)));
  }

  void openNew(Summary summary, Draft draft) {
    drafts.put(summary.id(), draft);
    summaries.note(summary);
    open(summary.id());
  }

  void glimpsed(Chat chat, List<Update> ending) {
    if (wanted().equals(chat.id()) && chat.glimpse(ending)) {
      models.equip(chat); // The user can write before the whole log is read.
      show(chat);
    }
  }

  void loaded(Chat chat) {
    leftShells.handTo(chat);
    if (wanted().equals(chat.id())) {
      show(chat);
    } else {
      changed();
    }
  }

  void failed(Chat chat, String reason) {
    leave(chat.id());
    want(current.id());
    report(reason);
  }

  private void show(Chat chat) {
    current = chat;
    want(chat.id());
    chats.noteShown(chat);
    changed();
  }

  /** The one on show, or the one to be shown once it is read. */
  private String wanted() {
    return memory().get().open();
  }

  private void want(String id) {
    memory().change(it -> it.withOpen(id));
  }

  void leave(String id) {
    leftShells.close(id);
    chats.find(id).ifPresent(chat -> chat.terminals().close());
    if (current.id().equals(id)) {
      startNew();
    }
  }

  void forget(String id) {
    leave(id);
    summaries.remove(id);
    chats.remove(id);
    drafts.forget(id);
    changed();
  }

  /** What went wrong outside any one conversation; empty if nothing did. */
  public String problem() {
    return problem;
  }

  public void report(String text) {
    problem = text;
    changed();
  }

  public Chat current() {
    return current;
  }

  public Kept<Memory> memory() {
    return drafts.memory();
  }

  public Client client() {
    return client;
  }

  public Summaries summaries() {
    return summaries;
  }

  public Chats chats() {
    return chats;
  }

  public Models models() {
    return models;
  }

  public Filer filer() {
    return filer;
  }
}
