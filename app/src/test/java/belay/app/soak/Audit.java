package belay.app.soak;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.conversation.Entry;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Json;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What must hold of the log of a conversation at rest, whatever has befallen it. */
record Audit(String id, List<Entry> log) {
  private static final Pattern END =
      Pattern.compile("(?m)^job (j\\d+): (?:completed|failed|stopped) \\(.*\\)$");

  static Audit of(String id, String jsonl) {
    return new Audit(id, jsonl.lines().map(it -> Json.MAPPER.readValue(it, Entry.class)).toList());
  }

  <E extends Stored> List<E> all(Class<E> type) {
    return log.stream().map(Entry::event).filter(type::isInstance).map(type::cast).toList();
  }

  void check(List<Update> seen, List<String> taken) {
    assertThat(seen.stream().map(Update::seq).toList())
        .as("the events that the client of %s saw", id)
        .isEqualTo(LongStream.rangeClosed(1, log.size()).boxed().toList());
    assertThat(all(Stored.UserSaid.class))
        .as("the messages of %s", id)
        .map(said -> said.text().split(" ", -1)[0])
        .doesNotHaveDuplicates()
        .containsSubsequence(taken);
    assertThat(all(Stored.TurnEnded.class))
        .as("the turns of %s", id)
        .hasSameSizeAs(all(Stored.TurnStarted.class))
        .noneMatch(turn -> turn.end().text().startsWith("Belay has a fault"));
    assertThat(all(Stored.CallEnded.class).stream().map(Stored.CallEnded::call).toList())
        .as("the calls of %s", id)
        .containsExactlyInAnyOrderElementsOf(
            all(Stored.CallStarted.class).stream().map(Stored.CallStarted::call).toList());
    checkJobs();
  }

  /** A result may tell an end again, since the model asked. A notice may not. */
  private void checkJobs() {
    List<String> started = all(JobEvent.JobStarted.class).stream().map(JobEvent::job).toList();
    assertThat(all(JobEvent.JobEnded.class).stream().map(JobEvent::job).toList())
        .as("the jobs of %s that ended", id)
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(started);
    Set<String> told = new HashSet<>();
    for (Entry entry : log) {
      switch (entry.event()) {
        case Stored.CallEnded result -> ends(result.text()).forEach(told::add);
        case Stored.Notified notice ->
            assertThat(ends(notice.text()).filter(job -> !told.add(job)).toList())
                .as("the ends told twice in event %s of %s", entry.seq(), id)
                .isEmpty();
        default -> {}
      }
    }
    assertThat(told).as("the ends told in %s", id).containsExactlyInAnyOrderElementsOf(started);
  }

  private static Stream<String> ends(String text) {
    return END.matcher(text).results().map(end -> end.group(1));
  }
}
