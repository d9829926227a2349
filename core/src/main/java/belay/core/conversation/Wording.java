package belay.core.conversation;

import static java.util.stream.Collectors.joining;

import belay.core.protocol.Attachment;
import belay.core.protocol.Diff;
import belay.core.protocol.HistoryEvent;
import belay.core.protocol.JobEvent;
import belay.core.protocol.Question;
import belay.core.protocol.Stored;
import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that a transcript shows of an event, in the form in which a search compares them. */
final class Wording {
  private static final Pattern WORDLESS =
      Pattern.compile("\"type\":\"(TurnStarted|Job(Started|Awaited|Stepped|Ended|Told))\"");
  private static final int TYPE_WITHIN = 90;

  private Wording() {}

  /** Spares the parsing of the commonest lines of a log that have none. */
  static boolean mayBeIn(String line) {
    return !WORDLESS.matcher(line).region(0, Math.min(TYPE_WITHIN, line.length())).find();
  }

  static String of(Stored event) {
    return plain(
        switch (event) {
          case Stored.UserSaid said ->
              Stream.concat(Stream.of(said.text()), said.attachments().stream().map(Wording::of))
                  .collect(joining(" "));
          case Stored.ModelReplied(var reply, _) -> reply.text() + " " + reply.reasoning();
          case Stored.CallStarted call -> call.label().object();
          case Stored.CallEnded call ->
              call.diff() == null
                  ? call.text()
                  : call.diff().rows().stream().map(Diff.Row::text).collect(joining(" "));
          case Stored.ApprovalAsked(_, var question) when question.topic() == Question.Topic.PLAN ->
              question.subject();
          case Stored.Notified notice -> notice.text();
          case Stored.TurnEnded turn -> turn.end().text();
          case HistoryEvent.Compacted compacted -> compacted.summary();
          case JobEvent.JobOrdered job -> job.command();
          default -> "";
        });
  }

  private static String of(Attachment attachment) {
    return switch (attachment) {
      case Attachment.Text text -> text.text();
      case Attachment.Mention mention -> mention.text();
      case Attachment.Image _ -> "";
    };
  }

  /** On one line, and without emphasis. */
  static String plain(String text) {
    char[] chars =
        Normalizer.normalize(text, Normalizer.Form.NFC)
            .replace("**", "")
            .replace("`", "")
            .toCharArray();
    int length = 0;
    char last = ' ';
    for (char next : chars) {
      // Unlike the end of each word, a wider gap is rare enough to branch on.
      if (Math.max(next, last) > ' ') {
        chars[length++] = (char) Math.max(next, ' ');
      }
      last = next;
    }
    return new String(chars, 0, length).strip();
  }

  /** In one letter case. Unlike {@link String#toLowerCase}, it leaves each character in place. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char next = chars[i];
      if (next >= 128 || (char) (next - 'A') <= 'Z' - 'A') {
        chars[i] = Character.toLowerCase(Character.toUpperCase(next));
      }
    }
    return new String(chars);
  }
}
