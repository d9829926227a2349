package belay.core.permission;

import static java.util.stream.Collectors.joining;

import belay.core.shell.Invocations;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A kind of command that a model may run in good faith, and why it matters. Signs are no defence
 * against disguise.
 *
 * @param program found in a command's words, each followed by a space
 * @param arguments what follows it there
 */
record Sign(Pattern program, Pattern arguments, String why) {
  /** Any number of arguments. */
  static final String ANY = "(?:.* )?";

  private static final String GIT_OPTIONS =
      "(?:(?:-[Cc] \\S+|--(?:git-dir|work-tree) \\S+|-\\S+) ){0,9}?";
  private static final Pattern BLANK = Pattern.compile("\\s");
  private static final int LONGEST_WORD = 200;

  /** Each try reads all the arguments, which may name the program thousands of times. */
  private static final int MOST_TRIES = 8;

  static Sign of(String program, String arguments, String why) {
    return new Sign(
        Pattern.compile("(?<![^ /\\\\])(?i:" + program + ")(?:\\.exe|\\.cmd)? "),
        Pattern.compile(arguments),
        why);
  }

  static Sign git(String arguments, String why) {
    return of("git", GIT_OPTIONS + "(?:" + arguments + ")", why);
  }

  /** The reason of the first of these signs that the command shows. */
  static Optional<String> find(List<Sign> signs, String command) {
    return Invocations.in(command)
        .map(
            words ->
                words.stream()
                    .map(
                        word ->
                            (word.length() > LONGEST_WORD
                                    ? "_"
                                    : BLANK.matcher(word).replaceAll("_"))
                                + " ")
                    .collect(joining()))
        .flatMap(words -> signs.stream().filter(sign -> sign.showsIn(words)))
        .map(Sign::why)
        .findFirst();
  }

  private boolean showsIn(String words) {
    return program
        .matcher(words)
        .results()
        .limit(MOST_TRIES)
        .anyMatch(name -> arguments.matcher(words).region(name.end(), words.length()).lookingAt());
  }
}
