package belay.core.tool;

import belay.core.model.Cancellation;
import belay.core.model.ToolSpec;
import belay.core.protocol.Label;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** A tool that brings its own JSON Schema, and checks its own arguments. */
public interface SchemaTool {
  /** Where such tools come from. They may differ from one step to the next. */
  interface Source {
    /** Begins a turn. It may block for a while, so that the first step has the tools. */
    void prepare(Cancellation cancellation);

    /** Those on offer now. It does not block. */
    List<SchemaTool> tools();
  }

  ToolSpec spec();

  Label label(ObjectNode arguments);

  /** As {@link Tool#run}. */
  Result run(ObjectNode arguments, Call call) throws ToolFailure;
}
