package belay.app.ui.state.fold;

import static java.util.stream.Collectors.joining;

import belay.app.ui.markdown.Block;
import belay.core.model.Message;
import belay.core.protocol.Attachment;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.ReviewEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a conversation. All but those of a reply under way keep their place until a rewind.
 */
final class Transcript {
  private static final String COMMAND_TOOL = "shell";

  private final Rows rows = new Rows();
  private final Map<String, Call> calls = new HashMap<>();
  private final Map<String, String> tools = new HashMap<>();
  private @Nullable Streaming streaming;
  private String model = "";
  private long seq;

  Rows rows() {
    return rows;
  }

  /** The rows from now on come from the event with this number. */
  void reach(long event) {
    seq = event;
  }

  void add(Row row) {
    rows.append(seq, List.of(row));
  }

  void said(Row.Message message) {
    // A message of attachments alone still has a row.
    List<Block> lines = Block.plain(message.text().isEmpty() ? "\n" : message.text());
    rows.append(
        seq,
        IntStream.range(0, lines.size())
            .mapToObj(i -> new Row.Said(message, lines.get(i), i == 0, i == lines.size() - 1))
            .toList());
    List<Attachment.Image> images = new ArrayList<>();
    for (Attachment attachment : message.attachments()) {
      switch (attachment) {
        case Attachment.Image image -> images.add(image);
        case Attachment.Mention(String name, String text, _) ->
            add(new Aside(Aside.Kind.ATTACHMENT, "@" + name, text));
        case Attachment.Text(String name, String text) ->
            add(new Aside(Aside.Kind.ATTACHMENT, name, text));
      }
    }
    if (!images.isEmpty()) {
      add(new Row.Pictures(images));
    }
  }

  void revised(HistoryEvent event) {
    switch (event) {
      case HistoryEvent.Compacted compacted ->
          add(
              new Aside(
                  Aside.Kind.SUMMARY,
                  "Summarised for the agent, to make room",
                  compacted.summary()));
      case HistoryEvent.Forked forked ->
          add(
              new Aside(
                  Aside.Kind.FORK,
                  "Forked from “" + forked.title() + "”",
                  "Both conversations work on the same files. Running jobs and checkpoints stay with the original."));
      case HistoryEvent.Rewound(long message) -> rewind(message);
      case HistoryEvent.ModelUsed used -> {
        if (!model.isEmpty() && !model.equals(used.model())) {
          add(
              new Aside(
                  Aside.Kind.MODEL,
                  "Now " + used.model(),
                  "The replies above are by " + model + "."));
        }
        model = used.model();
      }
    }
  }

  /** Folds the rows from this message on into one. Undos stay, as they can be undone in turn. */
  private void rewind(long message) {
    int from = rows.firstOf(message);
    List<Row> gone = List.copyOf(rows.subList(from, rows.end()));
    long messages =
        gone.stream().filter(row -> row instanceof Row.Said said && said.first()).count();
    String text =
        gone.stream()
            .filter(row -> !(row instanceof Row.Reviewed))
            .map(row -> row.separator() + row.text())
            .collect(joining());
    rows.replace(from, gone.size(), seq, List.of());
    add(
        new Aside(
            Aside.Kind.REWIND, "Rewound past " + Words.count(messages, "message"), text.strip()));
    gone.stream()
        .filter(row -> row instanceof Row.Reviewed(_, ReviewEvent.Undone _))
        .forEach(this::add);
  }

  Streaming streaming() {
    if (streaming == null) {
      streaming = new Streaming(rows);
    }
    return streaming;
  }

  void showStreamed() {
    if (streaming != null) {
      streaming.show();
    }
  }

  void replied(Message.Assistant reply) {
    streaming().finish(reply);
    rows.store(seq);
    streaming = null;
    calls.clear();
    tools.clear();
    reply.calls().forEach(call -> tools.put(call.id(), call.name()));
  }

  void discardStreamed() {
    streaming().discard();
    rows.store(seq);
    streaming = null;
  }

  void turnEnded(Row.Ending ending) {
    discardStreamed();
    if (!ending.end().text().isEmpty() || ending.end().kind() == TurnEnd.Kind.INTERRUPTED) {
      add(ending);
    }
  }

  void callStarted(Stored.CallStarted started) {
    Call call = new Call(started.label(), COMMAND_TOOL.equals(tools.get(started.call())));
    calls.put(started.call(), call);
    add(call);
  }

  Optional<Call> call(String id) {
    return Optional.ofNullable(calls.get(id));
  }
}
