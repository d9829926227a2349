package belay.core.guidance;

import belay.core.workspace.walk.FilePattern;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A file of {@code .claude/rules}, without its front matter.
 *
 * @param globs the files below the base that it is about; none if it always holds
 */
record Rule(Document document, Path base, List<String> globs, List<FilePattern> patterns) {
  /** Commas part them, except in braces. */
  private static final Pattern GLOB = Pattern.compile("(?:\\{[^{}]*+}|[^,])++");

  static List<Rule> under(Path folder, Path base, Sources.Owner owner, Reading reading) {
    List<Rule> rules = new ArrayList<>();
    for (Document page : Pages.under(folder, owner, reading)) {
      try {
        FrontMatter matter = FrontMatter.of(page.text());
        List<String> globs = globs(matter);
        rules.add(
            new Rule(
                new Document(page.path(), page.real(), owner, matter.body()),
                base,
                globs,
                globs.stream().map(FilePattern::new).toList()));
      } catch (IOException | IllegalArgumentException broken) {
        reading.skip(page.path(), String.valueOf(broken.getMessage()));
      }
    }
    return rules;
  }

  private static List<String> globs(FrontMatter matter) {
    return matter.list("paths").stream()
        .flatMap(item -> GLOB.matcher(item).results().map(MatchResult::group))
        .map(String::strip)
        .filter(glob -> !glob.isEmpty())
        .toList();
  }

  boolean covers(Path file) {
    return file.startsWith(base)
        && !file.equals(base)
        && patterns.stream().anyMatch(pattern -> pattern.covers(base.relativize(file)));
  }
}
