package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Drafts;
import belay.app.ui.state.chat.Memory;
import belay.core.protocol.Mode;
import belay.core.protocol.Summary;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;

/** The conversations that a window holds in memory: the new one, and those that it has read. */
public final class Chats {
  /** So many open at once when the user comes back to them. */
  private static final int KEPT = 8;

  /** A job's end may yet wake a conversation that seems at rest. */
  private static final Duration SETTLING = Duration.ofSeconds(2);

  private final Desk desk;
  private final Drafts drafts;
  private final Loader loader;

  /** In the order in which they were last shown. */
  private final SequencedMap<String, Chat> held = new LinkedHashMap<>();

  private Mode mode;
  private Chat fresh;

  Chats(Desk desk, Drafts drafts, Mode mode) {
    this.desk = desk;
    this.drafts = drafts;
    this.mode = mode;
    loader = new Loader(desk.client());
    String folder = drafts.memory().get().folders().stream().findFirst().orElse("");
    fresh = new Chat(desk.client(), drafts, Memory.NEW, folder, mode, this::created);
  }

  /** The one that has no message yet. */
  Chat fresh() {
    return fresh;
  }

  /** Sets the mode of new conversations. */
  public void startIn(Mode other) {
    if (other != mode) {
      mode = other;
      fresh.steering().setMode(other);
    }
  }

  private void created(Summary summary) {
    hold(fresh);
    if (desk.current() == fresh) {
      drafts.memory().change(it -> it.withOpen(summary.id()));
    }
    fresh =
        new Chat(desk.client(), drafts, Memory.NEW, fresh.ground().folder(), mode, this::created);
    desk.summaries().note(desk.summaries().find(summary.id()).orElse(summary));
  }

  /** Reads its log, unless that is done or under way. */
  void load(Summary summary) {
    if (heldOrLoading(summary.id()).isEmpty()) {
      var chat = new Chat(desk.client(), drafts, summary.id(), summary.folder(), mode, _ -> {});
      loader.load(
          chat,
          ending -> desk.glimpsed(chat, ending),
          () -> loaded(chat),
          reason -> desk.failed(chat, reason));
    }
  }

  private void loaded(Chat chat) {
    chat.loaded();
    hold(chat);
    desk.summaries().find(chat.id()).ifPresent(it -> chat.ground().moveTo(it.worktree()));
    desk.loaded(chat);
  }

  private void hold(Chat chat) {
    held.putFirst(chat.id(), chat);
    desk.models().equip(chat);
  }

  public Optional<Chat> find(String id) {
    return Optional.ofNullable(held.get(id));
  }

  Optional<Chat> heldOrLoading(String id) {
    return find(id).or(() -> loader.find(id));
  }

  public boolean isLoading(String id) {
    return loader.find(id).isPresent();
  }

  /** By id. Only these can be at work. */
  public List<Chat> all() {
    return Stream.concat(held.values().stream(), Stream.of(fresh))
        .sorted(Comparator.comparing(Chat::id))
        .toList();
  }

  void noteShown(Chat chat) {
    if (held.containsKey(chat.id())) {
      held.putFirst(chat.id(), chat);
    }
    thin();
  }

  /** Lets go of the earlier ones that have nothing under way, and have had time to settle. */
  private void thin() {
    Instant since = Instant.now().minus(SETTLING);
    List.copyOf(held.values()).stream()
        .skip(KEPT)
        .filter(chat -> !chat.conversation().isWorking())
        .filter(chat -> chat.conversation().jobs().running().isEmpty())
        .filter(chat -> chat.terminals().isEmpty())
        .filter(
            chat ->
                desk.summaries()
                    .find(chat.id())
                    .filter(it -> it.updated().isAfter(since))
                    .isEmpty())
        .forEach(chat -> remove(chat.id()));
  }

  void remove(String id) {
    held.remove(id);
    desk.client().unfollow(id);
  }
}
