package belay.core.checkpoint;

import belay.core.checkpoint.store.Mark;
import belay.core.conversation.Entry;
import belay.core.git.GitHead;
import belay.core.job.Reports;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Scope;
import belay.core.protocol.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the person and the model are told about checkpoints. */
final class Wording {

  private static final int NAMED_FOR_MODELS = 40;

  private Wording() {}

  static List<String> warnings(Scope scope, Plan plan, List<Mark> marks, List<Entry> log) {
    List<String> warnings = new ArrayList<>();
    if (scope instanceof Scope.Since(long since)) {
      log.stream()
          .filter(entry -> entry.seq() >= since)
          .map(Entry::event)
          .filter(ReviewEvent.CheckpointFailed.class::isInstance)
          .map(event -> ((ReviewEvent.CheckpointFailed) event).text())
          .distinct()
          .forEach(warnings::add);
    }
    if (marks.contains(new Mark.Expired())) {
      warnings.add(
          "This conversation's older checkpoints were deleted, for their age or for room.");
    }
    if (!plan.lost().isEmpty()) {
      warnings.add("Changed or deleted, but in no checkpoint: " + Words.some(plan.lost()) + ".");
    }
    return warnings;
  }

  static Optional<String> movedHead(Scope scope, List<Mark> marks, Path project) {
    for (Mark mark : marks) {
      if (scope instanceof Scope.Since(long since)
          && mark instanceof Mark.Head(long turn, String then)
          && turn >= since) {
        return GitHead.of(project)
            .filter(now -> !now.equals(then))
            .map(
                now ->
                    "Git's HEAD has moved from %s to %s. Commits stay: the undo will show as uncommitted changes."
                        .formatted(then, now));
      }
    }
    return Optional.empty();
  }

  static ReviewEvent.Undone undone(
      String id, List<Reversal> chosen, Map<String, String> failures, Scope scope, boolean whole) {
    List<Reversal> done = chosen.stream().filter(one -> !failures.containsKey(one.path())).toList();
    List<String> failed =
        chosen.stream()
            .filter(one -> failures.containsKey(one.path()))
            .map(one -> one.path() + " was not restored: " + failures.get(one.path()) + ".")
            .toList();
    String what = scope instanceof Scope.OfUndo ? "an undo" : whole ? "the changes" : "one change";
    String where = done.size() == 1 ? done.getFirst().path() : Words.count(done.size(), "file");
    String notice =
        "%s\nThe user undid %s in: %s. Read these again before you rely on them, and do not redo the changes unless asked."
            .formatted(
                Reports.FROM_BELAY,
                what,
                Words.some(done.stream().map(Wording::outcome).toList(), NAMED_FOR_MODELS));
    return done.isEmpty()
        ? new ReviewEvent.Undone(id, "Nothing was undone", failed, "")
        : new ReviewEvent.Undone(
            id,
            (scope instanceof Scope.OfUndo ? "Brought back " : "Undid " + what + " in ") + where,
            failed,
            notice);
  }

  private static String outcome(Reversal reversal) {
    return reversal.path()
        + switch (reversal.kind()) {
          case CREATED -> " (now deleted)";
          case DELETED -> " (now back)";
          case CHANGED -> "";
        };
  }
}
