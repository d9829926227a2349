package belay.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What may come next on a command line: each a word, a tab and what the word means. */
final class Candidates {
  /** Stands for the names of folders, which the shell knows best. */
  private static final String FOLDERS = ":folders";

  private Candidates() {}

  static Stream<String> after(List<String> words, CommandSpec command) {
    if (words.isEmpty()) {
      return Stream.of(subcommands(command), parameters(command), options(command))
          .flatMap(part -> part);
    }
    CommandLine named = command.subcommands().get(words.getFirst());
    if (named != null) {
      return after(words.subList(1, words.size()), named.getCommandSpec());
    }
    OptionSpec last = command.optionsMap().get(words.getLast());
    return last != null && last.arity().min() > 0 ? values(last) : options(command);
  }

  private static Stream<String> subcommands(CommandSpec command) {
    return command.subcommands().values().stream()
        .map(CommandLine::getCommandSpec)
        .filter(it -> !it.usageMessage().hidden())
        .map(it -> described(it.name(), it.usageMessage().header()));
  }

  private static Stream<String> parameters(CommandSpec command) {
    return command.positionalParameters().stream().limit(1).flatMap(Candidates::values);
  }

  private static Stream<String> options(CommandSpec command) {
    return command.options().stream()
        .filter(option -> !option.hidden())
        .map(option -> described(option.longestName(), option.description()));
  }

  private static Stream<String> values(ArgSpec argument) {
    if (argument.type() == Path.class) {
      return Stream.of(FOLDERS);
    }
    return Stream.ofNullable(argument.completionCandidates())
        .flatMap(values -> StreamSupport.stream(values.spliterator(), false))
        .map(value -> value.toLowerCase(Locale.ROOT));
  }

  private static String described(String word, String[] description) {
    return word + "\t" + String.join(" ", description).replaceFirst("(?s)\\.(\\s.*)?$", "");
  }
}
