package belay.core.checkpoint;

import belay.core.checkpoint.store.Blobs;
import belay.core.checkpoint.store.Folder;
import belay.core.checkpoint.store.Mark;
import belay.core.conversation.Journal;
import belay.core.job.Handle;
import belay.core.job.JobTable;
import belay.core.protocol.Change;
import belay.core.protocol.Changes;
import belay.core.protocol.Diff;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.protocol.Review;
import belay.core.protocol.Scope;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Answers one conversation's requests to review and undo. */
public final class Reviewer {
  private static final int LONGEST_PAGE = 5000;

  private final Checkpoints checkpoints;
  private final Folder folder;
  private final Journal journal;
  private final JobTable jobs;
  private final Runnable stopWork;

  /** Stopping the work ends the turn, and blocks until the jobs have ended. */
  public Reviewer(Checkpoints checkpoints, Journal journal, JobTable jobs, Runnable stopWork) {
    this.checkpoints = checkpoints;
    this.folder = checkpoints.folder();
    this.journal = journal;
    this.jobs = jobs;
    this.stopWork = stopWork;
  }

  /** Blocks. */
  public Reply answer(Review<?> request) {
    try {
      return switch (request) {
        case Review.ListChanges list -> list(list);
        case Review.ReadDiff read ->
            compare(read.scope(), read.path(), read.change())
                .page(Math.max(0, read.from()), Math.clamp(read.count(), 0, LONGEST_PAGE));
        case Review.Undo undo -> undo(undo);
        case Review.RevertHunk revert -> revert(revert);
      };
    } catch (IOException failure) {
      throw new Refusal(
          "Could not use the checkpoints: " + FileFaults.causeAndFile(failure) + ".", failure);
    }
  }

  private Changes list(Review.ListChanges request) throws IOException {
    List<Mark> marks = checkpoints.marks();
    Plan plan = Plan.of(Steps.of(marks, request.scope(), folder), folder);
    List<Change> page = new ArrayList<>();
    for (Reversal reversal :
        plan.listed().stream()
            .skip(Math.max(0, request.from()))
            .limit(Math.clamp(request.count(), 0, LONGEST_PAGE))
            .toList()) {
      page.add(describe(reversal));
    }
    List<String> running =
        jobs.running().stream()
            .filter(job -> job.foreignOwner().isEmpty())
            .map(Handle::spec)
            .filter(spec -> spec.kind() != JobSpec.Kind.DAEMON)
            .map(JobSpec::command)
            .toList();
    List<String> warnings = Wording.warnings(request.scope(), plan, marks, journal.entries());
    if (Span.isOpen(marks)) {
      warnings.add("What the last commands changed is not listed: " + checkpoints.whyOpen() + ".");
    }
    String head = Wording.movedHead(request.scope(), marks, folder.root()).orElse("");
    return new Changes(page, plan.listed().size(), warnings, head, running);
  }

  private Change describe(Reversal reversal) throws IOException {
    Diff diff;
    try {
      diff = new Comparison(reversal, folder.blobs()).diff();
    } catch (Blobs.Lost _) {
      diff = new Diff(List.of(), 0, 0); // Opening or undoing it says so.
      folder.distrust();
    }
    return new Change(
        reversal.id(),
        reversal.path(),
        reversal.kind(),
        reversal.origin(),
        reversal.clash(),
        diff.added(),
        diff.removed(),
        reversal.edits() == null ? null : describe(reversal.edits()));
  }

  private Comparison compare(Scope scope, String path, String id) throws IOException {
    var steps = Steps.of(checkpoints.marks(), scope, folder).subMap(path, path + "\0");
    return new Comparison(Plan.of(steps, folder).choose(List.of(id)).getFirst(), folder.blobs());
  }

  private synchronized Reply undo(Review.Undo request) throws IOException {
    if (request.changes().isEmpty()) {
      throw new Refusal("Nothing is chosen to undo.");
    }
    if (request.stopWork()) {
      stopWork.run();
    }
    Plan plan = Plan.of(Steps.of(checkpoints.marks(), request.scope(), folder), folder);
    List<Reversal> chosen = plan.choose(request.changes());
    return restore(chosen, plan.withFolders(chosen), request.scope(), true);
  }

  private synchronized Reply revert(Review.RevertHunk request) throws IOException {
    var one =
        List.of(compare(request.scope(), request.path(), request.change()).only(request.hunk()));
    return restore(one, one, request.scope(), false);
  }

  private Reply restore(List<Reversal> chosen, List<Reversal> all, Scope scope, boolean whole)
      throws IOException {
    var restoration = new Restoration(folder, checkpoints.ledger());
    Map<String, String> failures = restoration.run(all, scope, whole);
    chosen.stream()
        .filter(reversal -> !failures.containsKey(reversal.path()))
        .forEach(reversal -> jobs.noteEdit(folder.root().resolve(reversal.path())));
    journal.record(Wording.undone(restoration.id(), chosen, failures, scope, whole));
    return new Reply.Done();
  }
}
