package belay.core.engine;

import belay.core.conversation.About;
import belay.core.conversation.ConversationFolder;
import belay.core.conversation.Journal;
import belay.core.conversation.LogLock;
import belay.core.permission.Grants;
import belay.core.protocol.Refusal;
import belay.core.protocol.Summary;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An engine's hold on one conversation. It always reads the log. It claims it only while there is
 * work to record, so that another Belay can go on with a conversation that is merely on show here.
 */
final class Slot {
  /** The claim lasts at least until this is closed. */
  record Lease(Conversation conversation, Runnable end) implements AutoCloseable {
    @Override
    public void close() {
      end.run();
    }
  }

  private static final Duration BEAT = Duration.ofMillis(400);

  /** Long enough for a Belay that has nothing more to write to let go. */
  private static final Duration PATIENCE = BEAT.multipliedBy(3);

  /** After so many in a row without work, a watcher or a request, the slot is let go. */
  private static final int IDLE_BEATS = 5;

  /** How often a running job's age is made to outlast a crash. */
  private static final int BEATS_PER_SIGN_OF_LIFE = 10;

  private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

  private final Journal journal;
  private final ConversationFolder folder;
  private final Services services;
  private final Status status;
  private final Grants grants;
  private @Nullable Conversation conversation;
  private int leases;
  private int idleBeats;
  private long beatsWithJobs;
  private boolean closed;
  private volatile boolean announcing;

  /** Reads the log, and closes what a crash left open in it. */
  Slot(Journal journal, Grants grants, Services services) throws IOException {
    this.grants = grants;
    this.journal = journal;
    this.services = services;
    folder = services.store().folder(journal.id());
    status = new Status(journal.id(), folder.about());
    journal.watch(
        0,
        update -> {
          if (status.apply(update)) {
            announce();
          }
        });
    try {
      journal.claim();
      recover();
    } catch (IOException failure) {
      journal.catchUp(); // What cannot be written may still be read.
      status.setElsewhere(failure instanceof LogLock.Taken && status.isUnfinished());
    }
    announcing = true;
  }

  private void recover() throws IOException {
    if (status.isUnfinished() && !summary().folder().isEmpty()) {
      var _ = claim();
    }
  }

  /** Blocks a moment if another Belay has the log, then is refused. */
  Lease lease() throws InterruptedException {
    for (long tries = PATIENCE.dividedBy(BETWEEN_TRIES); ; tries--) {
      try {
        return leaseNow();
      } catch (IOException failure) {
        if (tries == 0 || !(failure instanceof LogLock.Taken)) {
          throw new Refusal(
              "This conversation can only be read: " + failure.getMessage() + ".", failure);
        }
        Thread.sleep(BETWEEN_TRIES);
      }
    }
  }

  private synchronized Lease leaseNow() throws IOException {
    var lease = new Lease(claim(), this::endLease);
    leases++;
    return lease;
  }

  private synchronized void endLease() {
    leases--;
  }

  private Conversation claim() throws IOException {
    if (closed) {
      throw new IOException("it is closed");
    }
    if (summary().folder().isEmpty()) {
      throw new IOException("the first line of its log, which names its folder, is damaged");
    }
    if (!journal.isClaimed()) {
      var _ = services.store().find(journal.id());
      conversation = journal.claim() ? null : conversation;
    }
    if (conversation == null) {
      PrivateFiles.createFolder(folder.jobs());
      conversation = new Conversation(journal, status, grants, services);
    }
    setElsewhere(false);
    return conversation;
  }

  /** Puts off letting go, for one who is about to use the slot. False if it is too late. */
  synchronized boolean retain() {
    idleBeats = 0;
    return !closed;
  }

  /** Tends the log until the slot is shut, or until nobody needs it and it is to be forgotten. */
  synchronized void keep(Runnable forget) {
    try {
      while (!closed) {
        wait(BEAT.toMillis());
        if (!closed) {
          tend();
          noteAlive();
          idleBeats = isNeeded() ? 0 : idleBeats + 1;
          if (idleBeats == IDLE_BEATS) {
            shut().ifPresent(parts -> parts.checkpoints().close());
            forget.run();
          }
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** The status is one of the journal's watchers. */
  private boolean isNeeded() {
    return journal.isClaimed()
        || journal.watchers() > 1
        || summary().activity() == Summary.Activity.ELSEWHERE;
  }

  private void noteAlive() {
    boolean running = working().filter(here -> !here.jobs().running().isEmpty()).isPresent();
    beatsWithJobs = running ? beatsWithJobs + 1 : 0;
    if (running && beatsWithJobs % BEATS_PER_SIGN_OF_LIFE == 0) {
      try {
        folder.noteAlive();
      } catch (IOException _) {
        // After a crash, the jobs will seem younger than they were.
      }
    }
  }

  /** Reads on, saves what the disk refused, and lets go of a log that needs no writer. */
  private void tend() {
    try {
      conversation = journal.catchUp() ? null : conversation;
      if (!journal.isClaimed()) {
        recover(); // It succeeds once the other Belay has died.
        setElsewhere(false);
      } else if (leases == 0
          && (conversation == null || conversation.agent().isAtRest())
          && !journal.hasUnsaved()) {
        journal.close();
      }
    } catch (IOException failure) {
      setElsewhere(failure instanceof LogLock.Taken);
    }
  }

  private void setElsewhere(boolean elsewhere) {
    if (status.setElsewhere(elsewhere)) {
      announce();
    }
  }

  private void announce() {
    if (announcing) {
      services.clients().announce(summary());
    }
  }

  /** Its parts, unless this engine has no work in it. */
  synchronized Optional<Conversation> working() {
    return Optional.ofNullable(conversation).filter(_ -> journal.isClaimed());
  }

  Summary describe(UnaryOperator<About> change) {
    status.describe(folder.describe(change));
    announce();
    return summary();
  }

  /** With what another Belay may have called it meanwhile. */
  Summary freshSummary() {
    status.describe(folder.about());
    return summary();
  }

  Summary summary() {
    return status.summary();
  }

  ConversationFolder folder() {
    return folder;
  }

  Journal journal() {
    return journal;
  }

  /**
   * Takes no more work. Returns the parts that the caller must end before it closes the journal.
   */
  synchronized Optional<Conversation> shut() {
    closed = true;
    notifyAll();
    return Optional.ofNullable(conversation);
  }
}
