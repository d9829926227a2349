package belay.core.engine;

import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.conversation.Store;
import belay.core.output.LogLines;
import belay.core.output.OutputLog;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;

/** Serves the requests that read a job's log, also that of a job which another Belay runs. */
record JobLogHandler(Conversations conversations, Store store) {
  private static final int LONGEST_PAGE = 5000;

  Reply.LogPage answer(Request.ReadLog read) {
    return LogLines.page(
        log(read.conversation(), read.job()),
        read.from(),
        Math.clamp(read.lines(), 1, LONGEST_PAGE));
  }

  Reply.Found answer(Request.SearchLog search) {
    return LogLines.search(
        log(search.conversation(), search.job()), search.text(), search.from(), search.backwards());
  }

  private OutputLog log(String conversation, String job) {
    Slot slot = conversations.get(conversation);
    return slot.working()
        .map(here -> here.job(job).log())
        .orElseGet(() -> OutputLog.open(store.jobLog(started(slot.journal(), job).log())));
  }

  private static JobEvent.JobStarted started(Journal journal, String job) {
    for (Entry entry : journal.entries()) {
      if (entry.event() instanceof JobEvent.JobStarted started && started.job().equals(job)) {
        return started;
      }
    }
    throw new Refusal("This conversation has no job " + job + ".");
  }
}
