package belay.core.guidance;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what an instruction file names as {@code @path}, outside code and comments. */
final class Imports {
  private static final Pattern PART =
      Pattern.compile(
          "(?ms)^[ \\t]*+(?<fence>`{3,}+(?![^\\n`]*`)|~{3,}+).*?(?:^[ \\t]*\\k<fence>|\\z)"
              + "|<!--.*?(?:-->|\\z)"
              + "|``[^\\n]*?``|`[^`\\n]*`"
              + "|(?<![^\\s(*\\[])@(?<path>(?:\\\\ |[^\\s`\\]]){1,300}+)");

  private Imports() {}

  /** Most are no files at all, but annotations, packages and people. */
  static List<String> in(String text) {
    return PART.matcher(text)
        .results()
        .flatMap(part -> Stream.ofNullable(part.group("path")))
        .map(path -> path.replaceFirst("#.*|[.,;:!?)*\"']+$", "").replace("\\ ", " "))
        .filter(path -> !path.isEmpty())
        .distinct()
        .toList();
  }
}
