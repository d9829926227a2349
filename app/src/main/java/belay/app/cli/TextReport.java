package belay.app.cli;

import belay.core.model.Retry;
import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobState;
import belay.core.protocol.Live;
import belay.core.protocol.Question;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.Tally;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Update;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run for people to read. The words that end a turn are the answer; all else is progress. */
final class TextReport implements Consumer<Update> {
  private static final int WIDTH = 200;

  private final PrintWriter answers;
  private final PrintWriter progress;
  private final Map<String, String> commands = new HashMap<>();
  private final Map<String, String> awaitedByCall = new HashMap<>();

  /** Calls whose job ended before they began to wait, so that its end is printed already. */
  private final Set<String> told = new HashSet<>();

  private final Countdown countdown = new Countdown(this::note);
  private final Tally tally = new Tally();
  private boolean introduced;
  private @Nullable Worktree worktree;

  /** The model's latest words, held until it is known whether they end the turn. */
  private String held = "";

  /** A plan is the answer, in place of the words that follow it. */
  private String plan = "";

  TextReport(PrintWriter answers, PrintWriter progress) {
    this.answers = answers;
    this.progress = progress;
  }

  @Override
  public void accept(Update update) {
    tally.apply(update.seq(), update.event());
    switch (update.event()) {
      case Live.Changed(Summary summary) -> worktree = summary.worktree();
      case Stored.TurnStarted _ when !introduced -> {
        introduced = true;
        note("Conversation " + update.conversation());
        if (worktree != null) {
          note(
              "Works in the worktree "
                  + worktree.folder()
                  + ", on branch "
                  + worktree.branch()
                  + ".");
          note(
              "Uncommitted changes of the project are not in it. To get its changes: belay worktree bring-back "
                  + update.conversation());
          Optional.ofNullable(worktree.caveat()).ifPresent(this::note);
        }
      }
      case Stored.ModelReplied reply -> {
        release(progress);
        held = reply.message().text();
      }
      case Live.Retrying(Retry retry) -> countdown.start(retry);
      case Stored.TurnEnded(TurnEnd end) -> {
        countdown.stop();
        release(end.kind() == TurnEnd.Kind.DONE && plan.isEmpty() ? answers : progress);
        held = plan;
        plan = "";
        release(answers);
        tally.total().ifPresent(usage -> note("Used so far: " + Words.usage(usage)));
      }
      case GuidanceEvent loaded -> {
        note(loaded.headline());
        loaded.problems().forEach(problem -> note("  " + problem));
      }
      case Stored.ApprovalAsked(_, Question asked) when asked.topic() == Question.Topic.PLAN ->
          plan = asked.subject();
      case HistoryEvent.Compacted _ -> note("Summarised the conversation to make room.");
      case Stored.CallStarted call -> {
        release(progress);
        note(call.label().doing() + " " + Words.headline(call.label().object(), WIDTH));
      }
      case Stored.CallEnded call -> onCallEnded(call);
      case JobEvent.JobStarted job ->
          commands.put(job.job(), Words.headline(job.spec().title(), WIDTH));
      case Stored.ApprovalAsked(String job, Question question) when commands.containsKey(job) ->
          note("Refused: " + question.text() + " " + Words.headline(question.subject(), WIDTH));
      case JobEvent.JobAwaited wait when wait.started() && !commands.containsKey(wait.job()) ->
          told.add(wait.call());
      case JobEvent.JobAwaited wait -> awaitedByCall.put(wait.call(), wait.job());
      case JobEvent.JobEnded job -> onJobEnded(job);
      case JobEvent.JobResisted job ->
          note(
              "job %s: running; these could not be ended: %s"
                  .formatted(
                      job.job(),
                      job.survivors().stream()
                          .map(member -> member.pid() + " " + member.command())
                          .toList()));
      case Live.AwaitingCheckpoint(boolean waiting) when waiting ->
          note("  waiting for a checkpoint of the folder");
      case ReviewEvent.CheckpointFailed(String text) -> note(text);
      case Live.Trouble(String text) when !text.isEmpty() -> note(text);
      default -> {}
    }
  }

  private void onCallEnded(Stored.CallEnded call) {
    boolean aboutJob = awaitedByCall.remove(call.call()) != null;
    String result =
        aboutJob || call.failed()
            ? Words.headline(call.text().lines().findFirst().orElse(""), 2 * WIDTH)
            : call.summary();
    if (!told.remove(call.call()) && !result.isEmpty()) {
      note("  " + result);
    }
  }

  /** A call that waits on the job tells of its end itself, unless it is cut short with the job. */
  private void onJobEnded(JobEvent.JobEnded job) {
    String command = commands.remove(job.job());
    if (job.state() == JobState.STOPPED || !awaitedByCall.containsValue(job.job())) {
      note(
          "job %s: %s, %s, after %s%s"
              .formatted(
                  job.job(),
                  job.state(),
                  job.outcome().detail(),
                  Words.age(job.age()),
                  command == null ? "" : ": " + command));
    }
  }

  private void release(PrintWriter to) {
    if (!held.isBlank()) {
      to.println(Printable.text(held.stripTrailing()));
    }
    held = "";
  }

  private void note(String line) {
    progress.println(Printable.text(line));
  }
}
