package belay.core.engine;

import belay.core.conversation.About;
import belay.core.conversation.Entry;
import belay.core.conversation.Export;
import belay.core.conversation.Fork;
import belay.core.job.Handle;
import belay.core.protocol.Filing;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Serves the requests about conversations as a whole. */
record FilingHandler(Conversations conversations, Services services, WorktreeHandler worktrees) {
  Reply answer(Filing<?> request) throws InterruptedException {
    String id = request.conversation();
    try {
      return switch (request) {
        case Filing.Rename(_, String title) ->
            conversations.get(id).describe(about -> about.withTitle(About.titleOf(title)));
        case Filing.Fork(_, Long message) -> fork(conversations.get(id), message);
        case Filing.PreviewEnd _ -> work(id);
        case Filing.Archive _ -> archive(conversations.get(id));
        case Filing.Unarchive _ ->
            conversations.get(id).describe(about -> about.withArchived(false));
        case Filing.Delete _ -> delete(id);
        case Filing.Export(_, Filing.Format format) -> export(conversations.get(id), format);
      };
    } catch (IOException failure) {
      String verb = request instanceof Filing.Fork ? "fork" : "delete";
      throw new Refusal(
          "Could not " + verb + " the conversation: " + failure.getMessage() + ".", failure);
    }
  }

  private Summary fork(Slot original, @Nullable Long message)
      throws IOException, InterruptedException {
    Summary from = original.summary();
    List<Handle> running = original.working().map(here -> here.jobs().running()).orElse(List.of());
    List<Entry> entries =
        Fork.of(
            original.journal().entries(),
            message,
            new HistoryEvent.Forked(from.id(), from.title()));
    var about = new About(from.folder(), About.titleOf("Fork of " + from.title()), "", false);
    Slot fork = conversations.add(services.store().copy(original.journal(), entries, about));
    try (Slot.Lease lease = fork.lease()) {
      lease.conversation().agent().forked(running);
    }
    return fork.summary();
  }

  private Filing.Work work(String id) {
    Optional<Conversation> here = conversations.loaded(id).flatMap(Slot::working);
    return new Filing.Work(
        here.filter(it -> it.summary().activity() != Summary.Activity.IDLE).isPresent(),
        here.stream()
            .flatMap(it -> it.jobs().own().stream())
            .map(job -> new Filing.RunningJob(job.id(), job.spec().command(), job.sharers()))
            .toList());
  }

  private Summary archive(Slot slot) throws InterruptedException {
    if (slot.working().isPresent() || slot.summary().activity() == Summary.Activity.ELSEWHERE) {
      try (Slot.Lease lease = slot.lease()) {
        lease.conversation().end();
      }
    }
    Summary archived = slot.describe(about -> about.withArchived(true));
    worktrees.shelve(archived);
    return slot.summary();
  }

  /** Also one that cannot be opened. */
  private Reply delete(String id) throws IOException, InterruptedException {
    Summary summary = services.store().find(id).summary();
    String folder = summary.workspace();
    worktrees.abandon(summary);
    Optional<Conversation> here = conversations.loaded(id).flatMap(Slot::working);
    if (here.isPresent()) {
      here.get().end();
    }
    conversations.delete(id);
    if (!folder.isEmpty()) {
      services.vault().folder(Path.of(folder)).forget(id);
    }
    return new Reply.Done();
  }

  private static Filing.Document export(Slot slot, Filing.Format format) {
    List<Entry> log = slot.journal().entries();
    return new Filing.Document(
        switch (format) {
          case MARKDOWN -> Export.markdown(slot.summary().title(), log);
          case JSONL -> Export.jsonl(log);
        });
  }
}
