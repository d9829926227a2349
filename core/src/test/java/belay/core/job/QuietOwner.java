package belay.core.job;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Live;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** An owner of jobs that nobody watches, and that only keeps their events. */
public abstract class QuietOwner implements JobOwner {
  protected final List<JobEvent> events = new CopyOnWriteArrayList<>();

  @Override
  public void record(JobEvent event) {
    events.add(event);
  }

  @Override
  public String title() {
    return "";
  }

  @Override
  public boolean isWatched() {
    return false;
  }

  @Override
  public void emit(Live.JobProgress progress) {}

  @Override
  public void hasNews() {}
}
