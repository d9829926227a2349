package belay.core.protocol;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names a subagent's transcript. As text, it serves {@link Request.Subscribe} as an id. */
public record SubagentId(String conversation, String job) {
  private static final Pattern FORM = Pattern.compile("([\\w-]+)/(j\\d+)");

  public static Optional<SubagentId> parse(String id) {
    return Optional.of(FORM.matcher(id))
        .filter(Matcher::matches)
        .map(parts -> new SubagentId(parts.group(1), parts.group(2)));
  }

  /** The conversation that has this id, or whose subagent has it. */
  public static String conversationOf(String id) {
    return parse(id).map(SubagentId::conversation).orElse(id);
  }

  public String text() {
    return conversation + "/" + job;
  }
}
