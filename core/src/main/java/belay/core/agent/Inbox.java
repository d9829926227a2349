package belay.core.agent;

import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.job.Handle;
import belay.core.job.JobTable;
import belay.core.job.Reports;
import belay.core.protocol.Attachment;
import belay.core.protocol.Event;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Refusal;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** What waits for the model's next step: the user's queued messages, and news of jobs and undos. */
final class Inbox {
  private static final int LONGEST_MESSAGE = 4_000_000;

  private final Journal journal;
  private final JobTable jobs;
  private final SequencedMap<Long, Stored.Queued> queue = new LinkedHashMap<>();
  private final Queue<String> undos = new ConcurrentLinkedQueue<>();

  Inbox(Journal journal, JobTable jobs) {
    this.journal = journal;
    this.jobs = jobs;
    for (Entry entry : journal.entries()) {
      switch (entry.event()) {
        case Stored.Queued message -> queue.put(entry.seq(), message);
        case Stored.Withdrawn(long queued) -> queue.remove(queued);
        case Stored.UserSaid(_, Long queued, _) when queued != null -> queue.remove(queued);
        default -> {}
      }
    }
    journal.subscribe(0, update -> noteUndos(update.event()));
  }

  private void noteUndos(Event event) {
    switch (event) {
      case ReviewEvent.Undone undone when !undone.notice().isEmpty() -> undos.add(undone.notice());
      case Stored.Notified notice -> undos.remove(notice.text());
      case HistoryEvent.Rewound _ -> undos.clear();
      default -> {}
    }
  }

  static void check(String message, List<Attachment> attachments) {
    if (message.isBlank() && attachments.isEmpty()) {
      throw new Refusal("The message is empty.");
    }
    if (Attachment.pictures(attachments).size() > Attachment.MOST_IMAGES) {
      throw new Refusal("A message takes at most " + Attachment.MOST_IMAGES + " images.");
    }
    long attached =
        attachments.stream()
            .mapToLong(it -> it instanceof Attachment.Text(_, String text) ? text.length() : 0)
            .sum();
    if (message.length() + attached > LONGEST_MESSAGE) {
      throw new Refusal(
          "The message is longer than 4 million characters. Put it in a file, and name that.");
    }
  }

  synchronized void enqueue(Stored.Queued message) {
    queue.put(journal.record(message), message);
  }

  synchronized void withdraw(long queued) {
    if (queue.remove(queued) == null) {
      throw new Refusal("That message has already been sent.");
    }
    journal.record(new Stored.Withdrawn(queued));
  }

  synchronized boolean hasMessages() {
    return !queue.isEmpty();
  }

  /** Moves it all into the history, with the user's words last. */
  synchronized void deliver(Reports reports) {
    List<Handle> news = jobs.news();
    if (!news.isEmpty()) {
      journal.record(reports.notice(news));
    }
    List.copyOf(undos).forEach(text -> journal.record(new Stored.Notified(text, List.of())));
    queue.forEach(
        (seq, it) -> journal.record(new Stored.UserSaid(it.text(), seq, it.attachments())));
    queue.clear();
  }
}
