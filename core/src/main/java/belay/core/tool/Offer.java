package belay.core.tool;

import belay.core.model.ToolCall;
import belay.core.model.ToolSpec;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import belay.core.storage.FileFaults;
import belay.core.text.Regex;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** A tool of either kind, and the one way that a call goes: parse, announce, run, explain. */
record Offer(ToolSpec spec, boolean onlyReads, Predicate<Role> isFor, Parser parser) {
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
        tool::isOfferedTo,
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
        _ -> true,
        json -> {
          ObjectNode arguments =
              Arguments.object(
                  json, fault -> ToolFailure.badArguments(fault + ". Nothing was done."));
          return new Parsed(tool.label(arguments), call -> () -> tool.run(arguments, call));
        });
  }

  /** As {@link Toolbox#begin}. */
  Supplier<Result> begin(ToolCall wish, Call call, Consumer<Label> announce) {
    Parsed parsed;
    try {
      parsed = parser.parse(wish.arguments());
    } catch (ToolFailure failure) {
      announce.accept(Toolbox.plainLabel(wish));
      return failure::result;
    }
    Label label = parsed.label();
    announce.accept(label);
    try {
      if (call.interruption().cause().isPresent()) {
        throw ToolFailure.interrupted();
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
    } catch (Regex.TooSlow | InvalidPathException failure) {
      throw ToolFailure.badArguments(Words.headline(String.valueOf(failure.getMessage()), 300));
    } catch (IOException failure) {
      String cause = FileFaults.cause(failure);
      throw new ToolFailure(
          cause.split("\\. ", 2)[0], Words.headline(label.object(), 300) + ": " + cause + ".");
    }
  }
}
