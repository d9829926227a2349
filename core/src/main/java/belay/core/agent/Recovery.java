package belay.core.agent;

import belay.core.conversation.Entry;
import belay.core.conversation.Journal;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.tool.Toolbox;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;

/** Closes what a crash or a fault left open in a log, with the truth about each call. */
public final class Recovery {
  private final SequencedMap<String, ToolCall> calls = new LinkedHashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Map<String, String> awaited = new HashMap<>();
  private final SequencedMap<Long, String> approvals = new LinkedHashMap<>();
  private boolean inTurn;

  private Recovery() {}

  /** Ends the turn that the log leaves open, if it does. */
  static void run(Setting setting, TurnEnd end) {
    run(
        setting.journal(),
        end,
        id -> setting.jobs().find(id).map(job -> setting.reports().result(job, "", "")));
  }

  /** For a log that no model will be sent again. */
  public static void run(Journal journal, TurnEnd end) {
    run(journal, end, _ -> Optional.empty());
  }

  private static void run(
      Journal journal, TurnEnd end, Function<String, Optional<String>> reportOn) {
    var recovery = new Recovery();
    journal.entries().forEach(recovery::apply);
    recovery.close(journal, end, reportOn);
  }

  private void apply(Entry entry) {
    switch (entry.event()) {
      case Stored.TurnStarted _ -> inTurn = true;
      case Stored.TurnEnded _ -> {
        inTurn = false;
        calls.clear();
      }
      case Stored.ModelReplied(Message.Assistant reply, _) -> {
        calls.clear();
        started.clear();
        awaited.clear();
        reply.calls().forEach(call -> calls.put(call.id(), call));
      }
      case Stored.CallStarted call -> started.add(call.call());
      case Stored.CallEnded call -> calls.remove(call.call());
      case Stored.ApprovalAsked asked -> approvals.put(entry.seq(), asked.call());
      case Stored.ApprovalAnswered answered -> approvals.remove(answered.approval());
      case JobEvent.JobAwaited wait -> awaited.put(wait.call(), wait.job());
      default -> {}
    }
  }

  private void close(Journal journal, TurnEnd end, Function<String, Optional<String>> reportOn) {
    approvals
        .keySet()
        .forEach(approval -> journal.record(new Stored.ApprovalAnswered(approval, false)));
    for (ToolCall call : calls.values()) {
      boolean ran = started.contains(call.id()) && !approvals.containsValue(call.id());
      if (!started.contains(call.id())) {
        journal.record(new Stored.CallStarted(call.id(), Toolbox.plainLabel(call)));
      }
      String text =
          Optional.ofNullable(awaited.get(call.id()))
              .flatMap(reportOn)
              .orElse(
                  ran
                      ? "Belay failed during this call. Check whether it took effect before you repeat it."
                      : "Belay failed before this call ran.");
      journal.record(new Stored.CallEnded(call.id(), text, true, "interrupted", null));
    }
    if (inTurn) {
      journal.record(new Stored.TurnEnded(end));
    }
  }
}
