package belay.core.agent;

import static java.util.stream.Collectors.joining;

import belay.core.model.Message;
import belay.core.text.Utf8;
import java.util.ArrayList;
import java.util.List;

/** Makes a history smaller without a model's help. Sizes are in bytes. */
final class Digest {
  private static final String GAP = "\n[… cut by Belay …]\n";
  private static final int SHORTEST = 200;

  private Digest() {}

  /** The user's messages. When they are too long for the room, the longest lose their middles. */
  static List<String> instructions(List<Message> history, int room) {
    List<String> said =
        history.stream().filter(Message.User.class::isInstance).map(Message::text).toList();
    if (said.isEmpty()) {
      return said;
    }
    // The task has a share of its own, and then the latest go before earlier ones.
    int others = said.stream().skip(1).mapToInt(Utf8::length).sum();
    String task = clip(said.getFirst(), Math.max(room / 2, room - others));
    int left = room - Utf8.length(task);
    List<String> later = said.subList(1, said.size());
    int share = share(later, left);
    List<String> kept = new ArrayList<>();
    for (String text : later.reversed()) {
      String clipped = clip(text, share);
      left -= Utf8.length(clipped);
      if (left >= 0) {
        kept.addFirst(clipped);
      }
    }
    kept.addFirst(task);
    return kept;
  }

  /** The history as plain text, which needs no tools and holds no reasoning. */
  static String transcript(List<Message> history, int room) {
    List<String> parts = history.stream().map(Digest::part).toList();
    int share = share(parts, room);
    return clip(parts.stream().map(part -> clip(part, share)).collect(joining("\n\n")), room);
  }

  /** The last reply and what came of it, so that the model goes on from the facts. */
  static String lastStep(List<Message> history, int room) {
    for (int start = history.size() - 1; start >= 0; start--) {
      if (history.get(start) instanceof Message.Assistant) {
        return transcript(history.subList(start, history.size()), room);
      }
    }
    return "";
  }

  private static String part(Message message) {
    return switch (message) {
      case Message.User user -> "USER: " + user.text();
      case Message.Notice notice -> "BELAY: " + notice.text();
      case Message.ToolResult result -> "RESULT: " + result.text();
      case Message.Assistant reply ->
          "AGENT: "
              + reply.text()
              + reply.calls().stream()
                  .map(call -> "\nCALL: " + call.name() + " " + call.arguments())
                  .collect(joining());
    };
  }

  /** The length to cut the longest texts to, so that all fit. */
  private static int share(List<String> texts, int room) {
    int[] lengths = texts.stream().mapToInt(Utf8::length).sorted().toArray();
    int left = room;
    for (int i = 0; i < lengths.length; left -= lengths[i++]) {
      if (lengths[i] > left / (lengths.length - i)) {
        return Math.max(SHORTEST, left / (lengths.length - i));
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Keeps the start and the end. */
  static String clip(String text, int room) {
    int half = Math.max(0, room - Utf8.length(GAP)) / 2;
    return Utf8.length(text) <= room ? text : Utf8.first(text, half) + GAP + Utf8.last(text, half);
  }
}
