package belay.app.ui.state.chat;

import belay.app.ui.state.Watched;
import belay.app.ui.state.fold.Job;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Which of a conversation's subagents the user is looking at, if any. */
public final class Visits extends Watched {
  /** A subagent's job, and its transcript. */
  public record Visit(Job job, Chat chat) {}

  private final Function<Job, Chat> follow;
  private final Map<String, Visit> known = new HashMap<>();
  private Optional<Visit> current = Optional.empty();

  Visits(Function<Job, Chat> follow) {
    this.follow = follow;
  }

  public Visit open(Job job) {
    Visit visit = known.computeIfAbsent(job.id(), _ -> new Visit(job, follow.apply(job)));
    current = Optional.of(visit);
    changed();
    return visit;
  }

  /** Returns whether one was open. */
  public boolean close() {
    boolean open = current.isPresent();
    current = Optional.empty();
    changed();
    return open;
  }

  public Optional<Visit> current() {
    return current;
  }
}
