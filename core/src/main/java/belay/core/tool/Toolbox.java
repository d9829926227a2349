package belay.core.tool;

import belay.core.model.Cancellation;
import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The tools of one agent: Belay's own, and whatever the MCP servers offer at the time. */
public final class Toolbox {
  private final List<Offer> own;
  private final SchemaTool.Source servers;
  private final Role agent;

  public Toolbox(List<Tool<?>> tools, SchemaTool.Source servers) {
    this(tools.stream().map(tool -> Offer.of(tool)).toList(), servers, Role.MAIN);
  }

  private Toolbox(List<Offer> own, SchemaTool.Source servers, Role agent) {
    this.own = own;
    this.servers = servers;
    this.agent = agent;
  }

  public Toolbox forSubagent(boolean readOnly) {
    return new Toolbox(own, servers, readOnly ? Role.READ_ONLY_SUBAGENT : Role.SUBAGENT);
  }

  /** Begins a turn. Blocks while tools that are on their way are worth waiting for. */
  public void prepare(Cancellation cancellation) {
    servers.prepare(cancellation);
  }

  /** Whether a plan can be put before the user. */
  public boolean takesPlans() {
    return offers().containsKey(SubmitPlan.NAME);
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
    return offer.begin(wish, call, announce);
  }

  private Map<String, Offer> offers() {
    Map<String, Offer> all = new LinkedHashMap<>();
    Stream.concat(own.stream(), servers.tools().stream().map(Offer::of))
        .filter(offer -> offer.isFor().test(agent))
        .forEach(offer -> all.putIfAbsent(offer.spec().name(), offer));
    return all;
  }
}
