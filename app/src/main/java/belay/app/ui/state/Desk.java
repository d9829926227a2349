package belay.app.ui.state;

import belay.core.model.Endpoint;
import belay.core.protocol.Mode;
import belay.core.protocol.Reading;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Summary;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All of an engine's conversations, and the one on show. */
public final class Desk extends Watched {
  /** A job's end may yet wake a conversation that seems at rest. */
  private static final Duration SETTLING = Duration.ofSeconds(2);

  private final Client client;
  private final Kept<Memory> memory;
  private final Kept<Trays> trays;
  private Mode mode;
  private final Map<String, Summary> summaries = new HashMap<>();
  private final Chats chats;
  private final Map<String, Chat> loading = new HashMap<>();
  private final Shelf shelf;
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
    shelf = new Shelf(this, memory);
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
    list.all().forEach(summary -> summaries.putIfAbsent(summary.id(), summary));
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
    Map<String, Summary> before = Map.copyOf(summaries);
    client.ask(
        new Request.ListConversations(),
        list -> {
          // What has changed here since the question was put is newer than its answer.
          Set<String> gone = new HashSet<>(before.keySet());
          for (Summary summary : list.all()) {
            gone.remove(summary.id());
            if (Objects.equals(summaries.get(summary.id()), before.get(summary.id()))) {
              summaries.put(summary.id(), summary);
            }
          }
          gone.forEach(this::forget);
          changed();
        },
        this::report);
  }

  void forget(String id) {
    leave(id);
    summaries.remove(id);
    chats.remove(id);
    memory.change(it -> it.withDraft(id, "").withPlace(id, null).withModel(id, null));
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
    return summaries.values().stream()
        .sorted(Comparator.comparing(Summary::updated).reversed().thenComparing(Summary::id));
  }

  public Optional<Summary> summary(String id) {
    return Optional.ofNullable(summaries.get(id));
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
    summaries.put(summary.id(), summary);
    chats.find(summary.id()).ifPresent(chat -> chat.moveTo(summary.worktree()));
    if (wasElsewhere && !isElsewhere(summary.id())) {
      chats.find(summary.id()).ifPresent(chat -> chat.report(""));
    }
    changed();
  }

  private void created(Summary summary) {
    chats.add(fresh);
    shelf.equip(fresh);
    if (current == fresh) {
      memory.change(it -> it.withOpen(summary.id()));
    }
    fresh = new Chat(client, memory, trays, Memory.NEW, fresh.folder(), mode, this::created);
    note(summaries.getOrDefault(summary.id(), summary));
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
    Summary summary = summaries.get(id);
    if (known.isPresent()) {
      show(known.get());
    } else if (summary != null) {
      memory.change(it -> it.withOpen(id));
      load(summary);
      changed();
    }
  }

  /** Opens a conversation at a text, which the stored event with this number holds. */
  public void openAt(String id, String text, long seq) {
    open(id);
    chats
        .find(id)
        .or(() -> Optional.ofNullable(loading.get(id)))
        .ifPresent(chat -> chat.seek(new Sought(text, seq)));
  }

  private void load(Summary summary) {
    if (isLoading(summary.id()) || chats.find(summary.id()).isPresent()) {
      return;
    }
    var chat = new Chat(client, memory, trays, summary.id(), summary.folder(), mode, _ -> {});
    loading.put(chat.id(), chat);
    // On a line, the end of the log would wait behind all the rest.
    Runnable rest = client.isRemote() ? () -> read(chat) : () -> {};
    client.ask(
        new Reading.Glimpse(chat.id()),
        end -> {
          glimpse(chat, end);
          rest.run();
        },
        _ -> rest.run());
    if (!client.isRemote()) {
      read(chat);
    }
  }

  private void read(Chat chat) {
    client.load(
        chat.id(),
        chat.conversation(),
        () -> {
          loading.remove(chat.id());
          chat.loaded();
          chats.add(chat);
          shelf.equip(chat);
          summary(chat.id()).ifPresent(it -> chat.moveTo(it.worktree()));
          leftShells.handTo(chat);
          if (memory.get().open().equals(chat.id())) {
            show(chat);
          } else {
            changed();
          }
        },
        reason -> {
          loading.remove(chat.id());
          leave(chat.id());
          memory.change(it -> it.withOpen(current.id()));
          report(reason);
        });
  }

  private void glimpse(Chat chat, Reading.Ending end) {
    if (isLoading(chat.id())
        && memory.get().open().equals(chat.id())
        && chat.glimpse(end.updates())) {
      show(chat);
    }
  }

  private void show(Chat chat) {
    current = chat;
    memory.change(it -> it.withOpen(chat.id()));
    chats.noteShown(chat);
    chats.thin(this::hasSettled);
    changed();
  }

  private boolean hasSettled(Chat chat) {
    Instant since = Instant.now().minus(SETTLING);
    return summary(chat.id()).filter(it -> it.updated().isAfter(since)).isEmpty();
  }

  public boolean isLoading(String id) {
    return loading.containsKey(id);
  }

  /** The conversations that this window holds, by id. Only these can be at work. */
  public List<Chat> opened() {
    return Stream.concat(chats.all().stream(), Stream.of(fresh))
        .sorted(Comparator.comparing(Chat::id))
        .toList();
  }

  /** Those on another machine wait for the next window. */
  public void closeLocalTerminals() {
    if (!client.isRemote()) {
      opened().forEach(chat -> chat.terminals().close());
    }
  }

  public Chat current() {
    return current;
  }

  public String title(Chat chat) {
    Summary summary = summaries.get(chat.id());
    return title(summary == null ? "" : summary.title());
  }

  public static String title(String given) {
    return given.isEmpty() ? "New conversation" : given;
  }

  public List<String> recentFolders() {
    return memory.get().folders();
  }

  public Shelf shelf() {
    return shelf;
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
