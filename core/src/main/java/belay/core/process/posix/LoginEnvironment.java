package belay.core.process.posix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.model.Patience;
import belay.core.process.ProcessTree;
import belay.core.process.UserEnvironment;
import belay.core.protocol.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks the user's login shell for its variables, which a start from a desktop icon lacks. */
final class LoginEnvironment {
  /** Commands wait this long for the answer. Later ones still get it, unless it never comes. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final Duration GIVE_UP = Duration.ofSeconds(45);
  private static final String FENCE = "_BELAY_ENVIRONMENT_";
  private static final Pattern FENCED = Pattern.compile(FENCE + "\n(.*\0)" + FENCE, Pattern.DOTALL);
  private static final int MOST_BYTES = 4 * 1024 * 1024;

  /** Interactive as well as login, since version managers install themselves in the rc file. */
  private static final String ASK =
      "exec \"$0\" -l -i -c 'echo %1$s; /usr/bin/env -0; echo %1$s' 2>/dev/null".formatted(FENCE);

  /** For the traps of a profile that is cut short. */
  private static final Duration GRACE = Duration.ofMillis(500);

  /** These describe the shell that was asked, not the user. */
  private static final Set<String> INCIDENTAL = Set.of("_", "PWD", "OLDPWD", "SHLVL", "PS1");

  interface Starter {
    ProcessTree start(List<String> arguments) throws IOException;
  }

  private final Map<String, String> inherited;
  private final String shell;
  private final CompletableFuture<UserEnvironment> answer = new CompletableFuture<>();
  private final CompletableFuture<UserEnvironment> inTime;

  /** While it is being asked. */
  private @Nullable ProcessTree asked;

  private boolean ending;

  /** Returns at once. */
  LoginEnvironment(Map<String, String> inherited, Starter starter) {
    this.inherited = inherited;
    this.shell = inherited.getOrDefault("SHELL", PosixLauncher.shell(inherited).toString());
    var late = without("took over " + Words.age(PATIENCE) + " to start");
    this.inTime = answer.copy().completeOnTimeout(late, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    Thread.ofPlatform().daemon().name("belay-login").start(() -> answer.complete(read(starter)));
  }

  UserEnvironment get() {
    return answer.getNow(inTime.join());
  }

  /** Blocks until a shell that is still being asked has cleaned up, or has had the time to. */
  void end() {
    if (askToEnd()) {
      Patience.isDoneWithin(GRACE, answer);
    }
  }

  private synchronized boolean askToEnd() {
    ending = true;
    if (asked == null) {
      return false;
    }
    // The shell ignores SIGTERM, and would go on to the next lock as soon as its child has ended.
    asked.hangUp();
    return !asked.askToEnd().isEmpty();
  }

  /** Returns whether it is to end. */
  private synchronized boolean note(@Nullable ProcessTree tree) {
    asked = tree;
    return ending;
  }

  private UserEnvironment read(Starter starter) {
    try {
      var login = ask(starter.start(List.of("/bin/sh", "-c", ASK, shell)));
      return new UserEnvironment(merge(login, inherited), Optional.empty());
    } catch (IOException failure) {
      return without(String.valueOf(failure.getMessage()));
    }
  }

  private UserEnvironment without(String why) {
    String trouble =
        "The login shell " + shell + " " + why + ", so this command lacks what its profile sets.";
    return new UserEnvironment(inherited, Optional.of(trouble));
  }

  /** What the profile leaves running, such as a key agent, lives until Belay ends. */
  private Map<String, String> ask(ProcessTree tree) throws IOException {
    var printed = new ByteArrayOutputStream();

    var exited = new CompletableFuture<Boolean>();
    var _ =
        exited
            .orTimeout(GIVE_UP.toMillis(), TimeUnit.MILLISECONDS)
            .exceptionallyAsync(_ -> askToEnd(), Thread::startVirtualThread);
    try (tree) {
      note(tree);
      tree.awaitShell(bytes -> collect(bytes, printed));
      exited.complete(true);
      if (note(null) && !tree.awaitEmpty(_ -> {}, GRACE)) {
        tree.kill();
      }
    }
    Matcher fenced = FENCED.matcher(printed.toString(UTF_8));
    if (!fenced.find()) {
      throw new IOException("gave no answer");
    }
    Map<String, String> variables = new HashMap<>();
    for (String variable : fenced.group(1).split("\0")) {
      String[] parts = variable.split("=", 2);
      if (parts.length == 2 && !INCIDENTAL.contains(parts[0])) {
        variables.put(parts[0], parts[1]);
      }
    }
    return variables;
  }

  private static void collect(ByteBuffer bytes, ByteArrayOutputStream printed) {
    byte[] copy = new byte[Math.min(bytes.remaining(), MOST_BYTES - printed.size())];
    bytes.get(copy);
    printed.writeBytes(copy);
  }

  /**
   * What Belay was started with wins, as it may have been set for this run. So do folders that only
   * its own PATH has, such as that of an activated virtual environment.
   */
  private static Map<String, String> merge(
      Map<String, String> login, Map<String, String> inherited) {
    Map<String, String> merged = new HashMap<>(login);
    merged.putAll(inherited);
    List<String> loginPath = List.of(login.getOrDefault("PATH", "").split(":"));
    Stream<String> ownPath =
        Stream.of(inherited.getOrDefault("PATH", "").split(":"))
            .filter(folder -> !loginPath.contains(folder));
    merged.put(
        "PATH",
        Stream.concat(ownPath, loginPath.stream())
            .filter(folder -> !folder.isEmpty())
            .distinct()
            .collect(joining(":")));
    return merged;
  }
}
