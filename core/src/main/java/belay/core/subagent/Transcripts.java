package belay.core.subagent;

import belay.core.agent.Recovery;
import belay.core.conversation.ConversationFolder;
import belay.core.conversation.Journal;
import belay.core.conversation.Store;
import belay.core.protocol.SubagentId;
import belay.core.protocol.TurnEnd;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The logs of subagents. One that is being written or watched has one journal. */
public final class Transcripts {
  private static final TurnEnd CRASHED =
      new TurnEnd(TurnEnd.Kind.INTERRUPTED, "Stopped when Belay crashed or was killed.");

  private final Store store;
  private final Map<SubagentId, WeakReference<Journal>> journals = new HashMap<>();

  public Transcripts(Store store) {
    this.store = store;
  }

  /** The journal is claimed. */
  synchronized Journal begin(SubagentId id, Path project) throws IOException {
    Journal journal = journal(id);
    folder(id).begin(journal, project, null);
    return journal;
  }

  /** Closes what a crash left open in it. It is empty if the subagent has yet to begin. */
  public synchronized Journal read(SubagentId id) throws IOException {
    var _ = store.find(id.conversation());
    Journal journal = journal(id);
    if (!journal.isClaimed() && folder(id).exists()) {
      try (journal) {
        journal.claim();
        Recovery.run(journal, CRASHED);
      } catch (IOException _) {
        journal.catchUp(); // Another Belay runs it, or it can only be read.
      }
    }
    return journal;
  }

  private Journal journal(SubagentId id) {
    Journal journal =
        Optional.ofNullable(journals.get(id))
            .map(WeakReference::get)
            .orElseGet(folder(id)::journal);
    journals.put(id, new WeakReference<>(journal));
    return journal;
  }

  private ConversationFolder folder(SubagentId id) {
    return store.folder(id.conversation()).subagent(id.job());
  }
}
