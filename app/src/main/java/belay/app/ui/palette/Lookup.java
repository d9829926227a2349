package belay.app.ui.palette;

import belay.app.ui.look.Command;
import belay.app.ui.look.Folders;
import belay.app.ui.state.Watched;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Overview;
import belay.core.protocol.SubagentId;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What fits the text in the palette. Commands and titles are there at once; matches follow. */
final class Lookup extends Watched {
  private static final int RECENT = 4;
  private static final int TITLES = 6;
  private static final int LONGEST = 500;
  private static final Overview.Hits NONE = new Overview.Hits(List.of(), true, 0);

  private final Desk desk;
  private List<Command> commands = List.of();
  private List<Summary> conversations = List.of();
  private Overview.Hits hits = NONE;
  private String text = "";
  private String problem = "";
  private long asked;
  private long answered;

  Lookup(Desk desk) {
    this.desk = desk;
  }

  /** The lists stand still from now on, so that nothing moves under the user's hand. */
  void begin(List<Command> applying) {
    commands = applying;
    conversations = desk.summaries().latestFirst().toList();
    look("");
  }

  /** Calls off the search under way. */
  void end() {
    asked = 0;
  }

  /** An empty text has the engine get ready, while the user types. */
  void look(String typed) {
    text = typed.substring(0, Math.min(LONGEST, typed.length())).strip();
    problem = "";
    // The engine outlives a palette, and wants numbers that only rise.
    asked = System.nanoTime();
    ask(asked);
    changed();
  }

  private void ask(long number) {
    desk.client()
        .ask(
            new Overview.Search(text, number),
            found -> take(number, found, ""),
            reason -> take(number, NONE, reason));
  }

  private void take(long number, Overview.Hits found, String refusal) {
    if (number == asked) {
      answered = number;
      hits = found;
      problem = refusal;
      if (found.left() > 0) {
        ask(number);
      }
      changed();
    }
  }

  List<Option> options() {
    List<Option> options = new ArrayList<>();
    if (text.isEmpty()) {
      add(
          options,
          "Recent",
          conversations.stream()
              .filter(it -> !it.archived() && !it.id().equals(desk.current().id()))
              .limit(RECENT)
              .map(Option.Open::new));
      add(options, "Commands", commands.stream().map(Option.Do::new));
    } else {
      List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));
      Predicate<String> fits =
          name -> words.stream().allMatch(name.toLowerCase(Locale.ROOT)::contains);
      add(
          options,
          "Commands",
          commands.stream()
              .filter(
                  it -> fits.test(it.slash() == null ? it.name() : it.name() + " /" + it.slash()))
              .map(Option.Do::new));
      add(
          options,
          "Conversations",
          conversations.stream()
              .filter(it -> fits.test(it.title() + " " + Folders.name(it.folder())))
              .limit(TITLES)
              .map(Option.Open::new));
      add(
          options,
          "In messages",
          hits.all().stream()
              .flatMap(
                  hit ->
                      desk
                          .summaries()
                          .find(SubagentId.conversationOf(hit.transcript()))
                          .map(it -> new Option.Match(it, hit))
                          .stream()));
    }
    return options;
  }

  private static void add(List<Option> options, String heading, Stream<? extends Option> found) {
    int start = options.size();
    found.forEach(options::add);
    if (options.size() > start) {
      options.add(start, new Option.Heading(heading));
    }
  }

  String status() {
    if (text.isEmpty()) {
      return "Type to search all conversations, archived ones too.";
    }
    if (answered != asked) {
      return "Searching…";
    }
    if (hits.left() > 0) {
      return "Searching… " + Words.count(hits.left(), "conversation") + " to go.";
    }
    if (!problem.isEmpty()) {
      return problem;
    }
    if (hits.all().isEmpty()) {
      return "No message has these words.";
    }
    String count = Words.count(hits.all().size(), "conversation");
    return hits.complete()
        ? "Found in " + count + "."
        : "The latest " + count + ". Type on to narrow them down.";
  }
}
