package belay.app.ui.state.chat;

import belay.app.ui.state.fold.Job;
import belay.core.protocol.JobOrder;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Words;
import java.util.function.Consumer;

/** What the user can do with a conversation's jobs, wherever they are shown. */
public final class JobControl {
  private static final int LOG_LINES = 200;

  private final Chat chat;

  JobControl(Chat chat) {
    this.chat = chat;
  }

  public void background(Job job) {
    chat.order(new JobOrder.Background(chat.id(), job.id()));
  }

  public void backgroundAwaited() {
    chat.conversation().jobs().running().stream().filter(Job::isAwaited).forEach(this::background);
  }

  public void stop(Job job) {
    chat.order(new JobOrder.Stop(chat.id(), job.id()));
  }

  public void stopAll() {
    chat.conversation().jobs().running().stream()
        .filter(job -> !job.isStopping())
        .forEach(this::stop);
  }

  /** Fetches the end of a job's output, or the reason why there is none. */
  public void readOutput(Job job, Consumer<String> then) {
    chat.client()
        .ask(
            new Request.ReadLog(chat.id(), job.id(), null, LOG_LINES),
            page -> then.accept(text(page)),
            then);
  }

  private static String text(Reply.LogPage page) {
    String lines = String.join("\n", page.lines().stream().map(it -> it.line().text()).toList());
    long hidden = page.total() - page.lines().size();
    if (hidden > 0) {
      return "… " + Words.count(hidden, "earlier line") + "\n" + lines;
    }
    return page.lines().isEmpty() ? "(no output)" : lines;
  }
}
