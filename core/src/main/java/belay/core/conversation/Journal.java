package belay.core.conversation;

import belay.core.protocol.Json;
import belay.core.protocol.Live;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import belay.core.secret.Secrets;
import belay.core.text.Utf8;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * A conversation's events: written to its log, then shown to every listener in order. Listeners run
 * under the journal's lock, so they must not block or record.
 */
public final class Journal implements AutoCloseable {
  private final String id;
  private final LogFile file;
  private final Secrets secrets;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Consumer<Update>> watchers = new CopyOnWriteArrayList<>();
  private final List<Consumer<Update>> subscribers = new CopyOnWriteArrayList<>();
  private final Underway underway = new Underway();
  private String trouble = "";
  private long seq;

  Journal(String id, LogFile file, Secrets secrets) {
    this.id = id;
    this.file = file;
    this.secrets = secrets;
  }

  public String id() {
    return id;
  }

  public synchronized List<Entry> entries() {
    return List.copyOf(entries);
  }

  /**
   * Needs the claim. Returns the event's number. Any key in it is hidden, from the log and the
   * model alike.
   */
  public synchronized long record(Stored event) {
    return record(new Entry(seq + 1, Instant.now().truncatedTo(ChronoUnit.MILLIS), event));
  }

  synchronized long record(Entry entry) {
    String plain = Json.MAPPER.writeValueAsString(entry);
    // What is remembered is what a reader will find.
    String line = Utf8.wellFormed(secrets.hideInJson(plain));
    file.append(line);
    take(line.equals(plain) ? entry : Json.MAPPER.readValue(line, Entry.class));
    noteTrouble();
    return entry.seq();
  }

  private void take(Entry entry) {
    entries.add(entry);
    seq = Math.max(seq, entry.seq());
    tell(update(entry));
  }

  public synchronized void emit(Live event) {
    tell(new Update(id, seq, Instant.now(), event));
  }

  private void tell(Update update) {
    underway.note(update);
    watchers.forEach(watcher -> watcher.accept(update));
    subscribers.forEach(subscriber -> subscriber.accept(update));
  }

  private void noteTrouble() {
    if (!file.trouble().equals(trouble)) {
      trouble = file.trouble();
      emit(new Live.Trouble(trouble));
    }
  }

  /**
   * Shows a reader the stored events above {@code after}, the step under way, then all that
   * follows.
   */
  public synchronized void watch(long after, Consumer<Update> watcher) {
    replay(after, watcher);
    underway.events().forEach(event -> watcher.accept(new Update(id, seq, Instant.now(), event)));
    watchers.add(watcher);
  }

  public int watchers() {
    return watchers.size();
  }

  public void unwatch(Consumer<Update> watcher) {
    watchers.remove(watcher);
  }

  /** As {@link #watch}, for a part of the writer. It is dropped when another Belay writes. */
  public synchronized void subscribe(long after, Consumer<Update> subscriber) {
    replay(after, subscriber);
    subscribers.add(subscriber);
  }

  private void replay(long after, Consumer<Update> listener) {
    entries.stream().filter(entry -> entry.seq() > after).map(this::update).forEach(listener);
    if (!trouble.isEmpty()) {
      listener.accept(new Update(id, seq, Instant.now(), new Live.Trouble(trouble)));
    }
  }

  private Update update(Entry entry) {
    return new Update(id, entry.seq(), entry.at(), entry.event());
  }

  public synchronized boolean isClaimed() {
    return file.isClaimed();
  }

  /** Makes this the log's only writer. Returns whether another has written since the last look. */
  public synchronized boolean claim() throws IOException {
    return !file.isClaimed() && takeForeign(file.claim());
  }

  /** Saves what the disk refused, or reads on. Returns whether another Belay has written. */
  public synchronized boolean catchUp() throws IOException {
    file.save();
    return takeForeign(file.readOn());
  }

  private boolean takeForeign(List<Entry> news) {
    if (!news.isEmpty()) {
      subscribers.clear();
    }
    news.forEach(this::take);
    noteTrouble();
    return !news.isEmpty();
  }

  public synchronized boolean hasUnsaved() {
    return file.hasUnsaved();
  }

  /** Gives up the claim. It can be made again. */
  @Override
  public synchronized void close() {
    try {
      file.release();
    } catch (IOException failure) {
      emit(
          new Live.Trouble(
              "The end of this conversation could not be saved: " + failure.getMessage()));
    }
  }
}
