package belay.app.ui.state.desk;

import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Draft;
import belay.app.ui.state.chat.Memory;
import belay.app.ui.state.chat.Sought;
import belay.app.ui.state.chat.Trays;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Job;
import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Update;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All of an engine's conversations, and the one on show. */
public final class Desk extends Watched {

  private final Client client;
  private final Kept<Memory> memory;
  private final Kept<Trays> trays;
  private Mode mode;
  private final Summaries summaries = new Summaries();
  private final Loader loader;
  private final Chats chats;
  private final Models models;
  private final Filer filer;
  private final LeftShells leftShells = new LeftShells(this);
  private Chat fresh;
  private Chat current;
  private boolean confined;
  private boolean listed;
  private String model = "";
  private String problem = "";

  /**
   * Begins with a new conversation on show.
   *
   * @param mode the one that new conversations start in
   */
  public Desk(Client client, Kept<Memory> memory, Kept<Trays> trays, Mode mode) {
    this.client = client;
    this.memory = memory;
    this.trays = trays;
    chats = new Chats(client);
    loader = new Loader(client);
    models = new Models(this, memory);
    this.mode = mode;
    fresh = new Chat(client, memory, trays, Memory.NEW, lastFolder(memory), mode, this::created);
    current = fresh;
    filer = new Filer(client, this);
    client.onSummary(this::note);
    client.ask(new Request.WatchJobs(true), _ -> {}, this::report);
    client.ask(new Request.ListConversations(), this::listed, this::report);
    client.contact().onChange(this::contactChanged);
  }

  /** What was refused for want of a connection is no news once that is back. */
  private void contactChanged() {
    if (!client.contact().isLost()) {
      problem = "";
      opened().forEach(chat -> chat.report(""));
      fresh.report("");
      refresh();
    }
    changed();
  }

  private static String lastFolder(Kept<Memory> memory) {
    return memory.get().folders().stream().findFirst().orElse("");
  }

  /** Whether the conversation that was last on show is still to take the new one's place. */
  public boolean isResuming() {
    String last = memory.get().open();
    return !last.equals(Memory.NEW) && current == fresh && (!listed || isLoading(last));
  }

  private void listed(Reply.Conversations list) {
    listed = true;
    list.all().forEach(summaries::putIfAbsent);
    open(memory.get().open());
    if (client.isRemote()) {
      leftShells.find();
      // Work that an earlier window began has news only for those who follow it.
      list.all().stream().filter(Summary::hasWorkHere).forEach(this::load);
    }
    changed();
  }

  /** Finds what other Belays have begun or deleted meanwhile. */
  public void refresh() {
    if (client.contact().isLost()) {
      return;
    }
    Map<String, Summary> before = summaries.snapshot();
    client.ask(
        new Request.ListConversations(),
        list -> {
          summaries.merge(list.all(), before).forEach(this::forget);
          changed();
        },
        this::report);
  }

  void forget(String id) {
    leave(id);
    summaries.remove(id);
    chats.remove(id);
    memory.change(
        it -> it.withDraft(id, "").withPlace(id, null).withModel(id, null).withUnseen(id, false));
    trays.change(it -> it.with(id, List.of()));
    changed();
  }

  void leave(String id) {
    leftShells.close(id);
    chats.find(id).ifPresent(chat -> chat.terminals().close());
    if (current.id().equals(id)) {
      startNew();
    }
  }

  void openNew(Summary summary, Draft draft) {
    memory.change(it -> it.withDraft(summary.id(), draft.text()));
    trays.change(it -> it.with(summary.id(), draft.attachments()));
    note(summary);
    open(summary.id());
  }

  public Filer filer() {
    return filer;
  }

  public Stream<Summary> latestFirst() {
    return summaries.latestFirst();
  }

  public Optional<Summary> summary(String id) {
    return summaries.find(id);
  }

  public Optional<Job> job(String conversation, String id) {
    return chats.find(conversation).flatMap(chat -> chat.conversation().jobs().find(id));
  }

  /** Whether another Belay works in it. */
  public boolean isElsewhere(String id) {
    return summary(id).filter(it -> it.activity() == Summary.Activity.ELSEWHERE).isPresent();
  }

  void note(Summary summary) {
    boolean wasElsewhere = isElsewhere(summary.id());
    summaries.put(summary);
    chats.find(summary.id()).ifPresent(chat -> chat.moveTo(summary.worktree()));
    if (wasElsewhere && !isElsewhere(summary.id())) {
      chats.find(summary.id()).ifPresent(chat -> chat.report(""));
    }
    changed();
  }

  private void created(Summary summary) {
    chats.add(fresh);
    models.equip(fresh);
    if (current == fresh) {
      memory.change(it -> it.withOpen(summary.id()));
    }
    fresh = new Chat(client, memory, trays, Memory.NEW, fresh.folder(), mode, this::created);
    note(summary(summary.id()).orElse(summary));
  }

  public void use(Endpoint endpoint) {
    model = endpoint.model();
    client.ask(new Request.UseModel(endpoint), _ -> {}, this::report);
    changed();
  }

  /** Sets the mode of new conversations. */
  public void startIn(Mode other) {
    if (other != mode) {
      mode = other;
      fresh.setMode(other);
    }
  }

  public Client client() {
    return client;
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
    startNew(current.folder());
  }

  public void startNew(String folder) {
    if (!folder.isEmpty()) {
      fresh.chooseFolder(folder);
    }
    show(fresh);
  }

  /** Shows a conversation as soon as its log is read, unless another was asked for meanwhile. */
  public void open(String id) {
    Optional<Chat> known = chats.find(id);
    Optional<Summary> summary = summary(id);
    if (known.isPresent()) {
      show(known.get());
    } else if (summary.isPresent()) {
      memory.change(it -> it.withOpen(id));
      load(summary.get());
      changed();
    }
  }

  /**
   * Opens a conversation or a subagent at a text, which the stored event with this number holds.
   */
  public void openAt(String transcript, String text, long seq) {
    String id = SubagentId.conversationOf(transcript);
    open(id);
    chats
        .find(id)
        .or(() -> loader.find(id))
        .ifPresent(chat -> chat.bookmark().seek(transcript, new Sought(text, seq)));
  }

  private void load(Summary summary) {
    if (isLoading(summary.id()) || chats.find(summary.id()).isPresent()) {
      return;
    }
    var chat = new Chat(client, memory, trays, summary.id(), summary.folder(), mode, _ -> {});
    loader.load(
        chat, ending -> glimpsed(chat, ending), () -> loaded(chat), reason -> failed(chat, reason));
  }

  private void glimpsed(Chat chat, List<Update> ending) {
    if (isWanted(chat) && chat.glimpse(ending)) {
      models.equip(chat); // The user can write before the whole log is read.
      show(chat);
    }
  }

  private void loaded(Chat chat) {
    chat.loaded();
    chats.add(chat);
    models.equip(chat);
    summary(chat.id()).ifPresent(it -> chat.moveTo(it.worktree()));
    leftShells.handTo(chat);
    if (isWanted(chat)) {
      show(chat);
    } else {
      changed();
    }
  }

  private void failed(Chat chat, String reason) {
    leave(chat.id());
    memory.change(it -> it.withOpen(current.id()));
    report(reason);
  }

  private boolean isWanted(Chat chat) {
    return memory.get().open().equals(chat.id());
  }

  private void show(Chat chat) {
    current = chat;
    memory.change(it -> it.withOpen(chat.id()));
    chats.noteShown(chat);
    chats.thin(summaries);
    changed();
  }

  public boolean isLoading(String id) {
    return loader.find(id).isPresent();
  }

  /** The conversations that this window holds, by id. Only these can be at work. */
  public List<Chat> opened() {
    return Stream.concat(chats.all().stream(), Stream.of(fresh))
        .sorted(Comparator.comparing(Chat::id))
        .toList();
  }

  public Chat current() {
    return current;
  }

  public String title(Chat chat) {
    return title(summary(chat.id()).map(Summary::title).orElse(""));
  }

  public static String title(String given) {
    return given.isEmpty() ? "New conversation" : given;
  }

  public List<String> recentFolders() {
    return memory.get().folders();
  }

  /** Whether it has news that the user has yet to look at. */
  public boolean isUnseen(String id) {
    return memory.get().unseen().contains(id);
  }

  public void setUnseen(String id, boolean unseen) {
    memory.change(it -> it.withUnseen(id, unseen));
  }

  public Models models() {
    return models;
  }

  public String model() {
    return model;
  }

  /** What went wrong outside any one conversation; empty if nothing did. */
  public String problem() {
    return problem;
  }

  public void report(String text) {
    problem = text;
    changed();
  }
}
