package belay.core.tool;

import belay.core.model.ToolSpec;
import belay.core.protocol.Label;
import java.io.IOException;
import tools.jackson.databind.node.ObjectNode;

/** A tool of either kind, as the toolbox holds it. */
record Offer(ToolSpec spec, boolean onlyReads, Parser parser) {
  interface Parser {
    Parsed parse(String arguments) throws ToolFailure;
  }

  /** A call whose arguments have been understood. */
  record Parsed(Label label, Preparation preparation) {}

  interface Preparation {
    Lookup.Work prepare(Call call) throws ToolFailure, IOException;
  }

  static <A extends Record> Offer of(Tool<A> tool) {
    Tool.About<A> about = tool.about();
    var schema = new Arguments<>(about.arguments());
    return new Offer(
        new ToolSpec(about.name(), about.description(), schema.schema()),
        tool instanceof Lookup,
        json -> {
          A arguments = schema.parse(json);
          return new Parsed(
              tool.label(arguments),
              call ->
                  tool instanceof Lookup<A> lookup
                      ? lookup.prepare(arguments, call)
                      : () -> tool.run(arguments, call));
        });
  }

  static Offer of(SchemaTool tool) {
    return new Offer(
        tool.spec(),
        false,
        json -> {
          ObjectNode arguments =
              Arguments.object(
                  json, fault -> ToolFailure.badArguments(fault + ". Nothing was done."));
          return new Parsed(tool.label(arguments), call -> () -> tool.run(arguments, call));
        });
  }
}
