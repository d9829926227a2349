package belay.core.permission;

import static belay.core.permission.Sign.ANY;

import belay.core.shell.Invocations;
import belay.core.text.Regex;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Spots commands that cannot be taken back. */
final class Harm {
  private static final Pattern KILLING = Pattern.compile("(?i)kill|stop-process");
  private static final String UNHELD = ", which no checkpoint holds.";
  private static final String RELEASE = "A release cannot be taken back.";
  private static final String FOR_REAL = "(?!" + ANY + "--dry-run)";

  private static final List<Sign> BEYOND_UNDO =
      List.of(
          Sign.git(
              "clean " + FOR_REAL + "(?!" + ANY + "-[a-zX]*n[a-zX]* )" + ANY + "-[a-z]*[xX]",
              "It deletes ignored files" + UNHELD),
          Sign.git(
              "stash (?:drop|clear) |update-ref " + ANY + "-d ",
              "It drops stashed or committed work" + UNHELD),
          Sign.git(
              "push " + ANY + "(?:-[a-z]*[fd][a-z]* |--(?:for|mirror|del|prune)|[+:]\\S)",
              "It can overwrite or delete work on the remote."),
          Sign.git(
              "reflog (?:expire|delete) |gc " + ANY + "--prune=|prune |filter-(?:branch|repo) ",
              "It destroys history" + UNHELD),
          Sign.git(
              "branch "
                  + ANY
                  + "-[a-z]*D|branch (?="
                  + ANY
                  + "(?:-f?df? |--delete))"
                  + ANY
                  + "(?:-d?fd? |--force)|worktree remove "
                  + ANY
                  + "(?:-f|--force)",
              "It can discard work" + UNHELD),
          Sign.of(
              "rm|rmdir|remove-item",
              ANY
                  + "(?:\\S*[/\\\\])?\\.(?:git(?:[/\\\\](?:\\*|objects|refs)?)?|\\*|\\?\\?\\*|\\[[!^]\\.]\\*) ",
              "It deletes the repository" + UNHELD),
          Sign.of(
              "npm|pnpm|yarn|bun|cargo|uv|poetry",
              FOR_REAL + "(?!run |install |i |add |test )" + ANY + "publish ",
              RELEASE),
          Sign.of("mvnw?|twine|gem|nuget", ANY + "(?:deploy|upload|push) ", RELEASE));

  private Harm() {}

  /** Why no checkpoint could undo the command. */
  static Optional<String> beyondUndo(String command) {
    return Sign.find(BEYOND_UNDO, command);
  }

  /** Whether the command would signal this very process, by its id, its name or its arguments. */
  static boolean endsBelay(String command) {
    return KILLING.matcher(command).find()
        && Invocations.in(command).anyMatch(Harm::signalsThisProcess);
  }

  private static boolean signalsThisProcess(List<String> words) {
    List<String> call = words.stream().dropWhile(word -> word.matches("sudo|command")).toList();
    if (call.size() < 2) {
      return false;
    }
    ProcessHandle self = ProcessHandle.current();
    String id = Long.toString(self.pid());
    String name = self.info().command().map(Invocations::name).orElse("");
    List<String> arguments = call.subList(1, call.size());
    List<String> targets = arguments.stream().filter(word -> !word.startsWith("-")).toList();
    boolean byArguments = arguments.stream().anyMatch(word -> word.matches("-\\w*f\\w*|--full"));
    return switch (Invocations.name(call.getFirst())) {
      case "kill" ->
          !arguments.contains("-0")
              && (targets.stream()
                      .anyMatch(word -> word.equals(id) || word.matches("\"?\\$\\{?PPID}?\"?"))
                  || (arguments.size() > 1 && arguments.getLast().equals("-1")));
      case "killall", "taskkill", "stop-process" ->
          targets.stream().anyMatch(word -> Invocations.name(word).equals(name) || word.equals(id));
      case "pkill" ->
          !targets.isEmpty()
              && finds(
                  targets.getLast(), byArguments ? self.info().commandLine().orElse(name) : name);
      default -> false;
    };
  }

  private static boolean finds(String pattern, String text) {
    try {
      return Regex.of(pattern).indexIn(text) >= 0;
    } catch (PatternSyntaxException | Regex.TooSlow _) {
      return text.contains(pattern);
    }
  }
}
