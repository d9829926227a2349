package belay.core.agent;

import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.conversation.Timeline;
import belay.core.model.Message;
import belay.core.model.Usage;
import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Stored;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/** The model's history: a fold of the log that any provider accepts, even of a damaged log. */
final class History {
  private final List<Message> messages = new ArrayList<>();
  private final SequencedSet<String> unanswered = new LinkedHashSet<>();
  private final Gauge gauge = new Gauge();
  private long bytes;

  /** The entries so far, to fold again after a rewind. */
  private final List<Entry> log = new ArrayList<>();

  static History following(Journal journal) {
    var history = new History();
    journal.subscribe(
        0,
        update -> {
          if (update.event() instanceof Stored event) {
            history.apply(new Entry(update.seq(), update.at(), event));
          }
        });
    return history;
  }

  synchronized void apply(Entry entry) {
    log.add(entry);
    if (entry.event() instanceof HistoryEvent.Rewound) {
      clear();
      Timeline.of(log).forEach(kept -> fold(kept.event()));
    } else {
      fold(entry.event());
    }
  }

  private void fold(Stored event) {
    switch (event) {
      case Stored.UserSaid said -> add(Enclosures.unfold(said));
      case GuidanceEvent.SkillInvoked skill -> add(new Message.User(skill.text()));
      case GuidanceEvent.FolderGuidanceLoaded folder when !folder.text().isEmpty() ->
          add(new Message.Notice(folder.text()));
      case Stored.Notified notice -> add(new Message.Notice(notice.text()));
      case Stored.ModelReplied(Message.Assistant reply, Usage usage)
          when !reply.text().isBlank() || !reply.calls().isEmpty() -> {
        gauge.calibrate(bytes, usage);
        add(reply);
        reply.calls().forEach(call -> unanswered.add(call.id()));
      }
      case Stored.CallEnded call when unanswered.remove(call.call()) ->
          append(new Message.ToolResult(call.call(), call.text(), call.failed(), call.pictures()));
      case HistoryEvent.Compacted compacted -> {
        List<Message> shorter = compacted(messages, compacted.kept(), compacted.summary());
        clear();
        shorter.forEach(this::append);
      }
      default -> {}
    }
  }

  /** No reply is left, and so no reasoning whose signature covers what is gone. */
  static List<Message> compacted(List<Message> history, List<String> kept, String summary) {
    List<Message> shorter = new ArrayList<>();
    kept.forEach(text -> shorter.add(new Message.User(text)));
    shorter.add(new Message.Notice(summary));
    shorter.addAll(history.subList(past(history).size(), history.size()));
    return shorter;
  }

  /** All but a last message of the user's. */
  static List<Message> past(List<Message> history) {
    boolean asking = !history.isEmpty() && history.getLast() instanceof Message.User;
    return history.subList(0, history.size() - (asking ? 1 : 0));
  }

  /** Only between steps. */
  Gauge gauge() {
    return gauge;
  }

  private void add(Message message) {
    answerTheRest();
    append(message);
  }

  private void append(Message message) {
    messages.add(message);
    bytes += Gauge.bytes(message);
  }

  private void clear() {
    messages.clear();
    unanswered.clear();
    bytes = 0;
  }

  synchronized long bytes() {
    return bytes;
  }

  private void answerTheRest() {
    unanswered.forEach(
        call -> append(new Message.ToolResult(call, "The result of this call was lost.", true)));
    unanswered.clear();
  }

  /** Only between steps. */
  synchronized List<Message> messages() {
    answerTheRest();
    return List.copyOf(messages);
  }

  /** Whether the last word is somebody else's. */
  synchronized boolean awaitsReply() {
    return !messages.isEmpty() && !(messages.getLast() instanceof Message.Assistant);
  }
}
