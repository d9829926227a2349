package belay.core.conversation;

import static java.util.Objects.requireNonNull;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Stored;
import belay.core.protocol.Words;

/**
 * What a list needs to know without reading the log through, kept beside it.
 *
 * @param folder a spare of the log's first line
 * @param title the user's own; empty if there is none
 * @param suggested the model's title; empty if there is none
 */
public record About(String folder, String title, String suggested, boolean archived) {
  private static final int TITLE_LENGTH = 80;
  static final About BLANK = new About("", "", "", false);

  public About {
    requireNonNull(folder);
    requireNonNull(title);
    requireNonNull(suggested);
  }

  /** The title that a text makes. */
  public static String titleOf(String text) {
    return Words.headline(text, TITLE_LENGTH);
  }

  /** The title that an event makes if it is the first to: a message, or the user's command. */
  public static String titleOf(Stored event) {
    return switch (event) {
      case Stored.UserSaid said -> titleOf(said.text());
      case JobEvent.JobOrdered job -> titleOf("!" + job.command());
      default -> "";
    };
  }

  public About withTitle(String other) {
    return new About(folder, other, suggested, archived);
  }

  public About withSuggested(String other) {
    return new About(folder, title, other, archived);
  }

  /** What the conversation is called, given the title that its first message makes. */
  public String name(String first) {
    return !title.isEmpty() ? title : !suggested.isEmpty() ? suggested : first;
  }

  public About withArchived(boolean other) {
    return new About(folder, title, suggested, other);
  }
}
