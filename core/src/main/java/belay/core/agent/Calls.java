package belay.core.agent;

import belay.core.conversation.Journal;
import belay.core.job.Reports;
import belay.core.model.ToolCall;
import belay.core.protocol.Stored;
import belay.core.tool.Call;
import belay.core.tool.Interruption;
import belay.core.tool.Result;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Runs the calls of one reply. They begin, ask the user and end in the model's order, one at a
 * time. Only the work of neighbours that merely read overlaps.
 */
record Calls(Setting setting, Reports reports, Interruption interruption) {
  private static final int SIDE_BY_SIDE = 8;

  /** Blocks until every call has its result. */
  void run(List<ToolCall> wishes) {
    CompletableFuture<?> earlier = CompletableFuture.completedFuture(true);
    var threads = Thread.ofVirtual().name("belay-lookup").factory();
    try (ExecutorService readers = Executors.newFixedThreadPool(SIDE_BY_SIDE, threads)) {
      for (ToolCall wish : wishes) {
        if (setting.tools().onlyReads(wish)) {
          var result = CompletableFuture.supplyAsync(begin(wish), readers);
          earlier = earlier.thenAcceptBoth(result, (_, read) -> end(wish, read));
        } else {
          earlier.join();
          end(wish, begin(wish).get());
        }
      }
      earlier.join();
    }
  }

  private Supplier<Result> begin(ToolCall wish) {
    Journal journal = setting.journal();
    var call =
        new Call(
            wish.id(),
            setting.workspace(),
            setting.jobs(),
            setting.permissions(),
            setting.checkpoints(),
            setting.guidance(),
            reports,
            interruption);
    return setting
        .tools()
        .begin(wish, call, label -> journal.record(new Stored.CallStarted(wish.id(), label)));
  }

  private void end(ToolCall wish, Result result) {
    setting
        .journal()
        .record(
            new Stored.CallEnded(
                wish.id(),
                result.text(),
                result.failed(),
                result.summary(),
                result.diff(),
                result.picture()));
  }
}
