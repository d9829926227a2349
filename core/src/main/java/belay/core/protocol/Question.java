package belay.core.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user is asked before a call goes on.
 *
 * @param text such as "Run this command?"
 * @param subject the whole command, or the path
 * @param note why it is asked, or the model's reason; may be empty
 * @param always the rules that "always" would add; without any, it is not offered
 * @param choices answers to pick from, for {@link Topic#CHOICE}
 */
public record Question(
    Topic topic,
    String text,
    String subject,
    String note,
    @Nullable Diff diff,
    List<Rule> always,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> choices) {
  public enum Topic {
    /** A no refuses the call. */
    ACTION,
    /** The command runs either way, and "always" keeps a no as well as a yes. */
    NETWORK,
    /** The text is the agent's own question. A yes has the answer as its reason. */
    CHOICE,
    /** The subject is a plan in Markdown. A yes follows the setting of the mode to go on in. */
    PLAN
  }

  public Question(
      Topic topic,
      String text,
      String subject,
      String note,
      @Nullable Diff diff,
      List<Rule> always) {
    this(topic, text, subject, note, diff, always, List.of());
  }

  public static Question choosing(String text, List<String> choices) {
    return new Question(Topic.CHOICE, text, "", "", null, List.of(), choices);
  }

  public static Question planning(String plan) {
    return new Question(Topic.PLAN, "Go ahead with this plan?", plan, "", null, List.of());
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
