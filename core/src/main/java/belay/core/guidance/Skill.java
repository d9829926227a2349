package belay.core.guidance;

import static java.util.Objects.requireNonNullElse;

import belay.core.protocol.Words;
import belay.core.text.Utf8;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Instructions for one kind of task, in a folder with the files that they refer to.
 *
 * @param hint shows the user what arguments it takes
 */
public record Skill(
    String name,
    String description,
    String hint,
    boolean forModel,
    boolean forUser,
    Path folder,
    String body) {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_.:-]{1,64}");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\$(?:ARGUMENTS\\[(\\d{1,3})]|(\\d{1,3})\\b|ARGUMENTS|\\{CLAUDE_SKILL_DIR})");
  private static final Pattern OPENING = Pattern.compile("<skill name=\"(\\S{1,100})\">\n");
  private static final int LONGEST_DESCRIPTION = 1536;
  private static final int LONGEST_FILLED = 2 * Instructions.FILE_BYTES;

  /** A SKILL.md. The message says what is wrong with the file. */
  static Skill of(Document file, Path folder, String folderName, boolean hidden)
      throws IOException {
    FrontMatter matter = FrontMatter.of(file.text());
    String name = NAME.matcher(matter.text("name")).matches() ? matter.text("name") : folderName;
    return of(matter, name, hidden, file.real(), folder);
  }

  /** A command is written for the user to start, so the model gets only one that is described. */
  static Skill command(Document file, Path folder, String name) throws IOException {
    FrontMatter matter = FrontMatter.of(file.text());
    return of(matter, name, matter.text("description").isEmpty(), file.real(), folder);
  }

  private static Skill of(FrontMatter matter, String name, boolean hidden, Path file, Path folder)
      throws IOException {
    String described = (matter.text("description") + " " + matter.text("when_to_use")).strip();
    String description = described.isEmpty() ? matter.body().replaceFirst("^#+", "") : described;
    if (description.isBlank()) {
      throw new IOException("it has neither a description nor any text");
    }
    String body = Utf8.first(matter.body(), Instructions.FILE_BYTES);
    return new Skill(
        name.replaceAll("\\s+", "-"),
        Words.headline(description, LONGEST_DESCRIPTION),
        matter.text("argument-hint"),
        !hidden && !matter.flag("disable-model-invocation", false),
        matter.flag("user-invocable", true),
        folder,
        body.equals(matter.body())
            ? body
            : body + "\n[Cut here for its size. Read on in " + file + ".]");
  }

  /** The name of the skill that this text is an expansion of. */
  static Optional<String> nameIn(String text) {
    return Optional.of(OPENING.matcher(text))
        .filter(Matcher::lookingAt)
        .map(found -> found.group(1));
  }

  /** What the model is given to follow. */
  public String expand(String arguments) {
    List<String> words =
        WORD.matcher(arguments)
            .results()
            .map(
                word ->
                    requireNonNullElse(
                        word.group(1), requireNonNullElse(word.group(2), word.group())))
            .toList();
    var filled = new StringBuilder();
    Matcher found = PLACEHOLDER.matcher(body);
    // Many placeholders would multiply long arguments.
    while (filled.length() < LONGEST_FILLED && found.find()) {
      found.appendReplacement(filled, Matcher.quoteReplacement(value(found, arguments, words)));
    }
    found.appendTail(filled);
    return "<skill name=\"%s\">\n%s\n</skill>\nFollow this skill. Its relative paths start from %s%s"
        .formatted(
            name,
            filled,
            folder,
            body.contains("!`") ? "\nNo !`command` in it was run. Run those that you need." : "");
  }

  private String value(MatchResult placeholder, String arguments, List<String> words) {
    String digits = placeholder.group(1) == null ? placeholder.group(2) : placeholder.group(1);
    if (digits == null) {
      return placeholder.group().equals("$ARGUMENTS") ? arguments : folder.toString();
    }
    int place = Integer.parseInt(digits);
    return place < words.size() ? words.get(place) : placeholder.group();
  }
}
