package belay.core.tool;

import belay.core.conversation.Journal;
import belay.core.guidance.Guidance;
import belay.core.guidance.Skill;
import belay.core.model.Cancellation;
import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.core.model.Web;
import belay.core.output.Search;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * All tools, and the one way that a call goes: parse, announce, run, and turn faults into results.
 */
public final class Toolbox {
  private final SequencedMap<String, Offer> fixed = new LinkedHashMap<>();
  private final List<SchemaTool.Source> sources = new ArrayList<>();
  private Predicate<String> offered = _ -> true;

  /** The built-in tools. */
  public Toolbox() {
    add(new Shell());
    add(new JobOutput());
    add(new JobKill());
    add(new JobInput());
    add(new Jobs());
    add(new ReadFile());
    add(new EditFile());
    add(new WriteFile());
    add(new Grep());
    add(new Glob());
  }

  private Toolbox(Toolbox other) {
    fixed.putAll(other.fixed);
    sources.addAll(other.sources);
    offered = other.offered;
  }

  private void add(Tool<?> tool) {
    fixed.put(tool.about().name(), Offer.of(tool));
  }

  /** A copy with one more tool, such as one that is made for a conversation. */
  public Toolbox with(Tool<?> tool) {
    var more = new Toolbox(this);
    more.add(tool);
    return more;
  }

  /** A copy that can read web pages. */
  public Toolbox withWeb(Web web) {
    return with(new WebFetch(web));
  }

  /** A copy with the tools that speak to the user of this conversation. */
  public Toolbox withUser(Journal journal) {
    return with(new Todo(journal)).with(new AskUser()).with(new SubmitPlan());
  }

  /** A copy with the skill tool, for as long as there is a skill to load. */
  public Toolbox withSkills(Guidance guidance) {
    return with(new UseSkill())
        .only(
            name ->
                !name.equals(UseSkill.NAME)
                    || guidance.skills().stream().anyMatch(Skill::forModel));
  }

  /** Whether a plan can be put before the user. */
  public boolean takesPlans() {
    return offers().containsKey(SubmitPlan.NAME);
  }

  /** A copy that also has whatever the source offers at the time. */
  public Toolbox with(SchemaTool.Source source) {
    var more = new Toolbox(this);
    more.sources.add(source);
    return more;
  }

  /** A copy with the tools whose names pass the test, which is made anew at each use. */
  public Toolbox only(Predicate<String> test) {
    var fewer = new Toolbox(this);
    fewer.offered = offered.and(test);
    return fewer;
  }

  private SequencedMap<String, Offer> offers() {
    var all = new LinkedHashMap<>(fixed);
    for (SchemaTool.Source source : sources) {
      source.tools().forEach(tool -> all.putIfAbsent(tool.spec().name(), Offer.of(tool)));
    }
    all.keySet().removeIf(offered.negate());
    return all;
  }

  /** Begins a turn. Blocks while tools that are on their way are worth waiting for. */
  public void prepare(Cancellation cancellation) {
    sources.forEach(source -> source.prepare(cancellation));
  }

  /** The tools on offer now. */
  public List<ToolSpec> specs() {
    return offers().values().stream().map(Offer::spec).toList();
  }

  /** A label for a call that could not be understood, or did not get to run. */
  public static Label plainLabel(ToolCall wish) {
    return new Label("Calling", "Called", wish.name());
  }

  /** Whether the rest of the call may run beside that of others like it. */
  public boolean onlyReads(ToolCall wish) {
    Offer offer = offers().get(wish.name());
    return offer != null && offer.onlyReads();
  }

  /**
   * Announces the call exactly once, and returns the rest of it, which blocks until it has a
   * result. A call that only reads has by now asked the user, if it must.
   */
  public Supplier<Result> begin(ToolCall wish, Call call, Consumer<Label> announce) {
    Map<String, Offer> tools = offers();
    Offer offer = tools.get(wish.name());
    if (offer == null) {
      announce.accept(plainLabel(wish));
      String known = String.join(", ", tools.keySet());
      return new ToolFailure(
              "unknown tool",
              "There is no tool named \"%s\". The tools are: %s."
                  .formatted(Words.headline(wish.name(), 80), known))
          ::result;
    }
    return begin(offer, wish, call, announce);
  }

  private static Supplier<Result> begin(
      Offer offer, ToolCall wish, Call call, Consumer<Label> announce) {
    Offer.Parsed parsed;
    try {
      parsed = offer.parser().parse(wish.arguments());
    } catch (ToolFailure failure) {
      announce.accept(plainLabel(wish));
      return failure::result;
    }
    Label label = parsed.label();
    announce.accept(label);
    try {
      if (call.interruption().cause().isPresent()) {
        throw new ToolFailure("not run", "The turn was interrupted before this call ran.");
      }
      Lookup.Work rest = explained(label, () -> parsed.preparation().prepare(call));
      return () -> finish(label, rest);
    } catch (ToolFailure failure) {
      return failure::result;
    }
  }

  private static Result finish(Label label, Lookup.Work rest) {
    try {
      return explained(label, rest::run);
    } catch (ToolFailure failure) {
      return failure.result();
    }
  }

  private interface Step<T> {
    T take() throws ToolFailure, IOException;
  }

  /** Puts the faults that any tool may meet into words for the model. */
  private static <T> T explained(Label label, Step<T> step) throws ToolFailure {
    try {
      return step.take();
    } catch (Search.TooSlow | InvalidPathException failure) {
      throw ToolFailure.badArguments(Words.headline(String.valueOf(failure.getMessage()), 300));
    } catch (IOException failure) {
      String cause = FileFaults.cause(failure);
      throw new ToolFailure(
          cause.split("\\. ", 2)[0], Words.headline(label.object(), 300) + ": " + cause + ".");
    }
  }
}
