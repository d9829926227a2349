package belay.app.cli;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Declares options in code, for the commands that a run passes through: Java would make a class for
 * each kind of annotation. What it returns has its value once the command line has been read.
 */
record Syntax(CommandSpec spec) {
  BooleanSupplier flag(String name, String description) {
    OptionSpec option = add(OptionSpec.builder(name).description(description).initialValue(false));
    return option::getValue;
  }

  <T> Supplier<Optional<T>> value(String name, String label, Class<T> type, String description) {
    OptionSpec option =
        add(OptionSpec.builder(name).paramLabel(label).type(type).description(description));
    return () -> Optional.ofNullable(option.getValue());
  }

  OptionSpec add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    spec.addOption(option);
    return option;
  }
}
