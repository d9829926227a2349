package belay.app.ui.state.fold;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Delta;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.protocol.Confinement;
import belay.core.protocol.Event;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Label;
import belay.core.protocol.Live;
import belay.core.protocol.Member;
import belay.core.protocol.Mode;
import belay.core.protocol.Outcome;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Update;
import belay.core.protocol.Vitals;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.collections.ListChangeListener;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ConversationTest {
  private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
  private static final Instant LATER = START.plusSeconds(134);

  private final Conversation conversation = new Conversation(Mode.ASK);
  private long seq;

  @Test
  void aCommandsRowFollowsItsJobPastTheWait() {
    apply(command("make", "j1", true));
    Call call = calls().getFirst();
    assertThat(call.isWaiting()).isTrue();
    assertThat(call.job().orElseThrow().facts(LATER)).isEqualTo("j1 · 2m · agent is waiting");

    apply(List.of(ended()));
    assertThat(call.isWaiting()).isFalse();
    assertThat(call.verb() + " | " + call.status(LATER))
        .isEqualTo("Running | goes on as job j1 · 2m");

    apply(command("make | tail", "j1", false));
    apply(List.of(ended(), jobEnded("j1", new Outcome.Exited(2), 200_000)));
    assertThat(calls())
        .map(it -> it.mark() + " " + it.verb() + " | " + it.status(LATER))
        .containsExactly(
            "FAILED Ran | job j1 · failed, exit 2 · 3m 20s",
            "FAILED Ran | joined job j1 · failed, exit 2 · 3m 20s");
  }

  @Test
  void aCommandThatEndsWithinABlinkIsListedOnlyWhenAskedFor() {
    apply(command("ls", "j1", true));
    Job job = conversation.jobs().running().getFirst();
    assertThat(job.outlastedBlink(START.plusMillis(20))).isFalse();
    apply(List.of(jobEnded("j1", new Outcome.Exited(0), 20), ended()));
    assertThat(conversation.jobs().ended()).isEmpty();
    assertThat(calls().getFirst().status(LATER)).isEqualTo("completed");
    conversation.jobs().recall(job);
    assertThat(conversation.jobs().ended()).containsExactly(job);
  }

  @Test
  void aJobThatResistsAStopStillRunsAndNamesItsSurvivors() {
    apply(command("sudo serve", "j1", true));
    Job job = conversation.jobs().running().getFirst();
    apply(List.of(new JobEvent.JobStopping("j1", Duration.ofSeconds(2))));
    assertThat(job.facts(LATER)).endsWith("stopping");
    Member root = new Member(7, 1, "serve", 0);
    apply(List.of(new JobEvent.JobResisted("j1", List.of(root))));
    assertThat(job.isRunning() && !job.isStopping()).isTrue();
    assertThat(job.survivors()).containsExactly(root);
  }

  @Test
  void streamingTouchesOnlyTheLastParagraph() {
    apply(List.of(streamed(Delta.Kind.TEXT, "a\n\n".repeat(500) + "b")));
    List<Integer> touched = new ArrayList<>();
    conversation
        .rows()
        .addListener(
            (ListChangeListener<Row>)
                change -> {
                  while (change.next()) {
                    touched.add(change.getFrom());
                  }
                });
    apply(List.of(streamed(Delta.Kind.TEXT, "c"), streamed(Delta.Kind.TEXT, "d")));
    assertThat(touched).containsExactly(500);
  }

  @Property(seed = "2")
  void theLiveFoldEqualsTheReplay(@ForAll Random random) {
    Conversation live = new Conversation(Mode.ASK);
    Conversation replay = new Conversation(Mode.ASK);
    long number = 0;
    for (Event event : story(random)) {
      Update update = new Update("c", event instanceof Stored ? ++number : number, START, event);
      live.apply(update);
      if (random.nextBoolean()) {
        live.show();
      }
      if (event instanceof Stored) {
        replay.apply(update);
      }
    }
    live.show();
    assertThat(view(live)).isEqualTo(view(replay));
  }

  private static List<Event> story(Random random) {
    List<Event> events = new ArrayList<>();
    for (int turn = 1 + random.nextInt(5); turn > 0; turn--) {
      events.addAll(
          List.of(new Stored.UserSaid("go\non", null, List.of()), new Stored.TurnStarted()));
      String text =
          "Some **text**\n\n- a\n- b\n\n```\ncode\n```\nend".substring(random.nextInt(40));
      String reasoning = random.nextBoolean() ? "" : "hmm";
      text.chars().forEach(it -> events.add(streamed(Delta.Kind.TEXT, Character.toString(it))));
      events.add(
          events.size() - random.nextInt(text.length()), streamed(Delta.Kind.REASONING, reasoning));
      if (random.nextInt(4) == 0) {
        events.add(new Stored.TurnEnded(TurnEnd.failed("Cut short.")));
        continue;
      }
      String kept =
          text.substring(0, random.nextBoolean() ? text.length() : random.nextInt(text.length()));
      events.add(
          new Stored.ModelReplied(new Message.Assistant(kept, reasoning, List.of(), null), null));
      events.addAll(command("make", "j" + turn, true));
      events.addAll(List.of(new Live.JobProgress("j" + turn, List.of(), Vitals.NONE), ended()));
      if (random.nextBoolean()) {
        events.add(jobEnded("j" + turn, new Outcome.Exited(random.nextInt(2)), 5000));
        events.add(new Stored.Notified("It ended.", List.of("j" + turn)));
      }
      events.add(new Stored.TurnEnded(TurnEnd.DONE));
    }
    return events;
  }

  private static List<Object> view(Conversation fold) {
    fold.rows().read(0, 0, 10_000);
    return fold.rows().stream()
        .<Object>map(
            row ->
                switch (row) {
                  case Call call -> call.headline() + call.status(LATER);
                  case Foldable other -> other.headline() + other.detail();
                  default -> row;
                })
        .toList();
  }

  private static List<Event> command(String command, String job, boolean started) {
    List<Event> events = new ArrayList<>();
    events.add(
        new Stored.ModelReplied(
            Message.Assistant.saying("", new ToolCall("1", "shell", "{}")), null));
    events.add(new Stored.CallStarted("1", new Label("Running", "Ran", command)));
    if (started) {
      JobSpec spec = new JobSpec(command, "/", false, JobSpec.Kind.COMMAND, Confinement.NONE);
      events.add(new JobEvent.JobStarted(job, spec, START, "log", null));
    }
    events.add(new JobEvent.JobAwaited(job, "1", started));
    return events;
  }

  private static Event ended() {
    return new Stored.CallEnded("1", "result", false, "", null);
  }

  private static Event jobEnded(String job, Outcome outcome, long millis) {
    return new JobEvent.JobEnded(job, outcome, Duration.ofMillis(millis), null);
  }

  private static Event streamed(Delta.Kind kind, String text) {
    return new Live.Streamed(new Delta(kind, text));
  }

  private void apply(List<Event> events) {
    events.forEach(event -> conversation.apply(new Update("c", ++seq, START, event)));
    conversation.show();
  }

  private List<Call> calls() {
    return conversation.rows().stream()
        .filter(Call.class::isInstance)
        .map(Call.class::cast)
        .toList();
  }
}
