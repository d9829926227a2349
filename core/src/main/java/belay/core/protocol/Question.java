package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user is asked before a call goes on.
 *
 * @param text such as "Run this command?"
 * @param subject the whole command, or the path
 * @param note why it is asked, or the model's reason; may be empty
 * @param always the rules that "always" would add; without any, it is not offered
 */
public record Question(
    Topic topic, String text, String subject, String note, @Nullable Diff diff, List<Rule> always) {
  public enum Topic {
    /** A no refuses the call. */
    ACTION,
    /** The command runs either way, and "always" keeps a no as well as a yes. */
    NETWORK
  }

  public static Question about(String subject, String text) {
    return new Question(Topic.ACTION, text, subject, "", null, List.of());
  }

  /** Says who asks, where that is not the conversation's own agent. */
  public Question from(String asker) {
    return new Question(topic, asker + ": " + text, subject, note, diff, always);
  }

  public Question noting(String why) {
    return new Question(topic, text, subject, why, diff, always);
  }

  public Question showing(Diff change) {
    return new Question(topic, text, subject, note, change, always);
  }

  public Question offering(List<Rule> rules) {
    return new Question(topic, text, subject, note, diff, rules);
  }
}
