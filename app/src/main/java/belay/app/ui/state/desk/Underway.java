package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.fold.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.util.Subscription;

/**
 * What is going on in one conversation.
 *
 * @param turn whether the agent is working
 * @param jobs those that run, daemons included
 */
public record Underway(Chat chat, String title, boolean turn, List<Job> jobs) {
  /** Of every conversation in which anything is, but for another Belay's work. */
  public static List<Underway> at(Desk desk) {
    return desk.chats().all().stream()
        .filter(chat -> !desk.summaries().isElsewhere(chat.id()))
        .map(
            chat ->
                new Underway(
                    chat,
                    desk.summaries().title(chat.id()),
                    chat.conversation().isWorking(),
                    chat.conversation().jobs().running()))
        .filter(it -> it.turn() || !it.jobs().isEmpty() || !it.inTerminal().isEmpty())
        .toList();
  }

  /** Runs the watcher now, and whenever {@link #at} or the stop of a job may have changed. */
  public static Subscription watch(Desk desk, Runnable watcher) {
    Map<Chat, Subscription> watched = new HashMap<>();
    return desk.watch(
            () -> {
              List<Chat> opened = desk.chats().all();
              watched.forEach(
                  (chat, watch) -> {
                    if (!opened.contains(chat)) {
                      watch.unsubscribe();
                    }
                  });
              watched.keySet().retainAll(opened);
              opened.forEach(
                  chat -> watched.computeIfAbsent(chat, _ -> chat.conversation().watch(watcher)));
              watcher.run();
            })
        .and(() -> watched.values().forEach(Subscription::unsubscribe));
  }

  /** The commands that run in the user's terminal. */
  public List<String> inTerminal() {
    return chat.terminals().running();
  }

  /** The jobs that are not daemons. */
  public List<Job> commands() {
    return jobs.stream().filter(job -> !job.isDaemon()).toList();
  }
}
