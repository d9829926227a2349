package belay.app.ui.jobs;

import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.fold.Job;
import belay.core.protocol.JobOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the user can do with a job once it is opened. */
final class OpenJob extends Watched {
  private final Client client;
  private final Chat chat;
  private final Job job;
  private final Log log;
  private String problem = "";
  private boolean restarting;

  OpenJob(Chat chat, Job job) {
    client = chat.client();
    this.chat = chat;
    this.job = job;
    log = new Log(client, chat.id(), job);
  }

  Log log() {
    return log;
  }

  /** Why the last order was refused; empty if it was not. */
  String problem() {
    return problem;
  }

  /** Runs the command again, and hands over the new job. */
  void restart(Consumer<Job> then) {
    if (!restarting) {
      restarting = true;
      client.ask(
          new JobOrder.Restart(chat.id(), job.id()),
          _ -> {
            restarting = false;
            report("");
            chat.conversation().jobs().latestRunOf(job).ifPresent(then);
          },
          reason -> {
            restarting = false;
            report(reason);
          });
    }
  }

  /** Has the job stopped after this much more time, or never. */
  void allow(@Nullable Duration more) {
    Duration age = job.age(Instant.now()).truncatedTo(ChronoUnit.SECONDS);
    order(new JobOrder.SetLimit(chat.id(), job.id(), more == null ? null : age.plus(more)));
  }

  void type(String text) {
    order(new JobOrder.Type(chat.id(), job.id(), text));
    log.follow();
  }

  private void order(JobOrder order) {
    client.ask(order, _ -> report(""), this::report);
  }

  private void report(String text) {
    problem = text;
    changed();
  }
}
