package belay.app.support;

import belay.app.settings.Home;
import belay.core.conversation.Entry;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.protocol.Confinement;
import belay.core.protocol.Diff;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobSpec;
import belay.core.protocol.Json;
import belay.core.protocol.Label;
import belay.core.protocol.Mode;
import belay.core.protocol.Outcome;
import belay.core.protocol.Stored;
import belay.core.protocol.TurnEnd;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Varied conversations, the same for the same seed. */
public final class Invented {
  /** The last words of every conversation. */
  public static final String END = "That is the end of it.";

  private static final List<String> WORDS =
      List.of(
          ("the a of to and in is that for it with as not on by invoice total currency rounding test"
                  + " build server request cache index query thread buffer schema migration token"
                  + " returns fails reads writes because before after every naïve größer 配置")
              .split(" "));
  private static final Map<String, String> CODE =
      Map.of(
          "java", "    return %s.map(it -> it + \"%s\"); // %d",
          "python", "    if %s is not None: print('%s', %d)",
          "ts", "  const %s = await fetch(`/api/%s/%d`);",
          "sh", "grep -r \"$%s\" src/%s | head -n %d");
  private static final List<String> LANGUAGES = CODE.keySet().stream().sorted().toList();

  private final SplittableRandom random;
  private long seq;
  private int jobs;

  public Invented(long seed) {
    random = new SplittableRandom(seed);
  }

  public String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  public String sentence() {
    return several(4 + random.nextInt(14), " ", this::phrase) + ".";
  }

  private String phrase() {
    return switch (random.nextInt(90)) {
      case 0, 1 -> "**" + word() + "**";
      case 2, 3, 4 -> "`" + word() + "`";
      case 5 -> "[" + word() + "](https://example.test/)";
      case 6 -> List.of("✅", "🚀", "👍🏽").get(random.nextInt(3));
      default -> word();
    };
  }

  public String codeLine(String language) {
    return CODE.getOrDefault(language, "").formatted(word(), word(), random.nextInt(500));
  }

  public String tableRow() {
    return "| `%s` | %d | %s |".formatted(word(), random.nextInt(9999), sentence());
  }

  /** A paragraph, a list, a heading, a quote, code or a table. */
  public String block() {
    String language = LANGUAGES.get(random.nextInt(LANGUAGES.size()));
    int some = 2 + random.nextInt(5);
    return switch (random.nextInt(14)) {
      case 0, 1 -> several(some, "\n", () -> "- " + sentence());
      case 2, 3 ->
          "```" + language + "\n" + several(3 * some, "\n", () -> codeLine(language)) + "\n```";
      case 4 -> "| Name | Count | Note |\n|-|-:|-|\n" + several(some, "\n", this::tableRow);
      case 5 -> "## " + several(3, " ", this::word);
      case 6 -> "> " + sentence();
      default -> several(some - 1, " ", this::sentence);
    };
  }

  public static String several(int count, String between, Supplier<String> part) {
    return Stream.generate(part).limit(count).collect(Collectors.joining(between));
  }

  /**
   * Stores a conversation.
   *
   * @param messages how many of the user's, the model's and the tools' together
   * @param resultLength about how long the result of a call is
   */
  public void store(Home home, String id, Path project, int messages, int resultLength)
      throws IOException {
    Path folder = Files.createDirectories(home.data().resolve("conversations").resolve(id));
    try (BufferedWriter log = Files.newBufferedWriter(folder.resolve("log.jsonl"))) {
      seq = 0;
      write(
          log,
          List.of(new Stored.Created(1, project.toString(), null), new Stored.ModeSet(Mode.FULL)));
      for (int left = messages; left > 0; ) {
        int calls = Math.min(random.nextInt(4), (left - 1) / 2);
        left -= 2 + 2 * calls;
        write(
            log,
            List.of(new Stored.UserSaid(sentence(), null, List.of()), new Stored.TurnStarted()));
        for (int i = 0; i < calls; i++) {
          write(log, call(id, several(1 + resultLength / 50, "\n", () -> codeLine("java"))));
        }
        String text =
            several(1 + random.nextInt(5), "\n\n", this::block) + (left > 0 ? "" : "\n\n" + END);
        write(log, List.of(reply(text), new Stored.TurnEnded(TurnEnd.DONE)));
      }
    }
  }

  private List<Stored> call(String conversation, String result) {
    String tool = List.of("read_file", "read_file", "edit_file", "shell").get(random.nextInt(4));
    String path = "src/" + word() + ".java";
    List<Stored> events = new ArrayList<>();
    events.add(reply(random.nextBoolean() ? "" : sentence(), new ToolCall("1", tool, "{}")));
    Diff diff = null;
    if (tool.equals("shell")) {
      String job = "j" + ++jobs;
      var spec = new JobSpec("make " + word(), "/", false, JobSpec.Kind.COMMAND, Confinement.NONE);
      events.add(new Stored.CallStarted("1", new Label("Running", "Ran", spec.command())));
      events.add(
          new JobEvent.JobStarted(job, spec, Instant.EPOCH, conversation + "/jobs/" + job, null));
      events.add(new JobEvent.JobAwaited(job, "1", true));
      events.add(
          new JobEvent.JobEnded(
              job, new Outcome.Exited(0), Duration.ofMillis(random.nextInt(3000)), null));
      events.add(new JobEvent.JobTold(job, 0, true));
    } else if (tool.equals("edit_file")) {
      events.add(new Stored.CallStarted("1", new Label("Editing", "Edited", path)));
      diff =
          new Diff(
              Stream.of(Diff.Kind.CONTEXT, Diff.Kind.REMOVED, Diff.Kind.ADDED)
                  .map(kind -> new Diff.Row(kind, 7, codeLine("java")))
                  .toList(),
              1,
              1);
    } else {
      events.add(new Stored.CallStarted("1", new Label("Reading", "Read", path)));
    }
    events.add(new Stored.CallEnded("1", result, false, result.lines().count() + " lines", diff));
    return events;
  }

  private Stored reply(String text, ToolCall... calls) {
    String reasoning = random.nextInt(4) == 0 ? several(5, " ", this::sentence) : "";
    return new Stored.ModelReplied(
        new Message.Assistant(text, reasoning, List.of(calls), null), null);
  }

  private void write(BufferedWriter log, List<Stored> events) throws IOException {
    for (Stored event : events) {
      log.write(Json.MAPPER.writeValueAsString(new Entry(++seq, Instant.EPOCH, event)) + "\n");
    }
  }
}
