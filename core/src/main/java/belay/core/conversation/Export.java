package belay.core.conversation;

import static java.util.stream.Collectors.joining;

import belay.core.model.Picture;
import belay.core.protocol.Attachment;
import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.Json;
import belay.core.protocol.Label;
import belay.core.protocol.Question;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A conversation as a document. */
public final class Export {
  private static final Pattern TICKS = Pattern.compile("`+");

  private final StringJoiner page = new StringJoiner("\n\n", "", "\n");
  private final Map<String, Label> calls = new HashMap<>();

  private Export() {}

  /** Every intact record, rewound or not, as the log has it. */
  public static String jsonl(List<Entry> log) {
    return log.stream()
        .map(entry -> Json.MAPPER.writeValueAsString(entry) + "\n")
        .collect(joining());
  }

  /** The transcript. Whatever was said or printed is fenced, so no viewer takes it for markup. */
  public static String markdown(String title, List<Entry> log) {
    var export = new Export();
    export.page.add("# " + escaped(title));
    Timeline.of(log).forEach(entry -> export.add(entry.event()));
    return export.page.toString();
  }

  private void add(Stored event) {
    switch (event) {
      case Stored.UserSaid said -> {
        quote("## You", "text", said.text());
        said.attachments().forEach(this::attach);
      }
      case Stored.ModelReplied replied -> quote("## Agent", "markdown", replied.message().text());
      case Stored.CallStarted call -> calls.put(call.call(), call.label());
      case Stored.CallEnded call -> {
        Label label = calls.getOrDefault(call.call(), new Label("", "Called a tool", ""));
        quote(
            "### " + escaped(label.done()),
            "text",
            (label.object() + "\n\n" + call.text()).strip());
      }
      case Stored.Notified notice -> quote("### Belay told the agent", "text", notice.text());
      case Stored.TurnEnded(TurnEnd end) -> quote("### The turn ended", "text", end.text());
      case HistoryEvent.Compacted compacted ->
          quote("### Summarised for the agent", "text", compacted.summary());
      case GuidanceEvent loaded -> page.add("*" + escaped(loaded.headline()) + ".*");
      case Stored.ApprovalAsked(_, Question plan) when plan.topic() == Question.Topic.PLAN ->
          quote("## Plan", "markdown", plan.subject());
      case HistoryEvent.Rewound _ -> page.add("*Rewound to here.*");
      case HistoryEvent.Forked forked ->
          page.add("*Forked from “" + escaped(forked.title()) + "”.*");
      default -> {}
    }
  }

  private void attach(Attachment attachment) {
    String heading = "### Attached: " + escaped(attachment.name());
    switch (attachment) {
      case Attachment.Text(_, String text) -> quote(heading, "text", text);
      case Attachment.Mention it -> quote(heading, "text", it.text());
      case Attachment.Image(_, Picture it) ->
          page.add(heading).add("![](data:" + it.mediaType() + ";base64," + it.base64() + ")");
    }
  }

  private void quote(String heading, String language, String text) {
    if (!text.isBlank()) {
      int longest =
          TICKS.matcher(text).results().mapToInt(run -> run.end() - run.start()).max().orElse(0);
      String fence = "`".repeat(Math.max(3, longest + 1));
      page.add(heading).add(fence + language + "\n" + text.stripTrailing() + "\n" + fence);
    }
  }

  private static String escaped(String line) {
    return line.replaceAll("\\s+", " ").replaceAll("[\\\\`*_\\[\\]<>&#!~$@:|]", "\\\\$0");
  }
}
