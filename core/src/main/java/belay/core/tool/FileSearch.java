package belay.core.tool;

import static java.util.Objects.requireNonNullElse;

import belay.core.files.FilePaths;
import belay.core.permission.Action;
import belay.core.protocol.Words;
import belay.core.storage.FileFaults;
import belay.core.text.Utf8;
import belay.core.workspace.search.Finder;
import belay.core.workspace.walk.FilePattern;
import belay.core.workspace.walk.Walker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What grep and glob share: where they may look, and how they report. */
record FileSearch(Finder finder, Call call) {
  static final int MOST_ROWS = 200;

  private static final int FAILURES_NAMED = 3;
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** Returns once the search is allowed. */
  static FileSearch allowed(@Nullable String path, @Nullable String glob, Call call)
      throws ToolFailure, IOException {
    Path root = call.workspace().resolve(requireNonNullElse(path, ""));
    FilePattern pattern = glob == null || glob.isEmpty() ? FilePattern.ALL : pattern(glob, root);
    call.require(new Action.Read(root));
    if (Files.notExists(root)) {
      throw new ToolFailure("no such folder", Words.headline("" + path, 300) + " does not exist.");
    }
    return new FileSearch(
        new Finder(
            new Walker(call.workspace().root()),
            root,
            pattern,
            call.permissions().offLimits(root).negate(),
            PATIENCE,
            call.interruption().cancellation()),
        call);
  }

  private static FilePattern pattern(String glob, Path root) throws ToolFailure {
    String folder = FilePaths.slashed(root) + "/";
    String relative = glob.startsWith(folder) ? "./" + glob.substring(folder.length()) : glob;
    if (relative.matches("(/|~/|\\.\\./|[A-Za-z]:[/\\\\]).*")) {
      throw ToolFailure.badArguments("A glob is relative to path. Give the folder there.");
    }
    try {
      return new FilePattern(relative);
    } catch (IllegalArgumentException wrong) {
      throw ToolFailure.badArguments(wrong.getMessage() + ". Nothing was done.");
    }
  }

  /** A row for each finding, made from its file's name, as far as there is room. */
  <T> Result report(Finder.Findings<T> findings, String noun, BiFunction<String, T, String> row) {
    List<String> all = new ArrayList<>();
    findings
        .found()
        .forEach((file, found) -> found.forEach(one -> all.add(row.apply(name(file), one))));
    List<String> rows = new ArrayList<>();
    int room = call.reports().budget();
    for (String next : all.subList(0, Math.min(all.size(), MOST_ROWS))) {
      room -= Utf8.length(next) + 1;
      if (room < 0 && !rows.isEmpty()) {
        break;
      }
      rows.add(next);
    }
    String count = Words.count(rows.size(), noun);
    boolean more = rows.size() < all.size();
    if (findings.timedOut()) {
      rows.add(
          "[stopped after " + Words.age(PATIENCE) + ", so some are missing; narrow the search]");
    } else if (more) {
      rows.add("[more after these " + count + "; narrow the search]");
    } else if (rows.isEmpty()) {
      rows.add("No matches. Ignored files are left out unless path names them.");
    }
    findings.failures().entrySet().stream()
        .limit(FAILURES_NAMED)
        .map(failure -> name(failure.getKey()) + ": " + FileFaults.cause(failure.getValue()))
        .forEach(failure -> rows.add("[skipped " + failure + "]"));
    if (findings.failures().size() > FAILURES_NAMED) {
      rows.add("[skipped " + (findings.failures().size() - FAILURES_NAMED) + " more]");
    }
    return Result.of(String.join("\n", rows), more ? "over " + count : count);
  }

  /** A name with a line end in it must not pass for two rows. */
  private String name(Path file) {
    return call.workspace().name(file).replace("\n", "\\n").replace("\r", "\\r");
  }
}
