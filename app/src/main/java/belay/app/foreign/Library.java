package belay.app.foreign;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import belay.core.protocol.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.stream.Stream;

/**
 * Calls a C library whose functions take only pointers and ints.
 *
 * @param purpose what cannot be used without it, such as "the keychain"
 */
@SuppressWarnings("restricted")
public record Library(String file, String purpose) {
  public static final int FIXED = -1;

  public int number(String function, int firstVariadic, Object... arguments) {
    return (int) call(JAVA_INT, function, firstVariadic, arguments);
  }

  public MemorySegment pointer(String function, int firstVariadic, Object... arguments) {
    return (MemorySegment) call(ADDRESS, function, firstVariadic, arguments);
  }

  /** For a function that returns nothing: what is left in the register is ignored. */
  public void run(String function, Object... arguments) {
    number(function, FIXED, arguments);
  }

  public static MemorySegment sized(MemorySegment pointer, long bytes) {
    return pointer.reinterpret(bytes);
  }

  public static String text(MemorySegment pointer) {
    return sized(pointer, Integer.MAX_VALUE).getString(0);
  }

  private Object call(MemoryLayout result, String function, int firstVariadic, Object[] arguments) {
    MemoryLayout[] layouts =
        Stream.of(arguments)
            .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
            .toArray(MemoryLayout[]::new);
    Linker.Option[] options =
        firstVariadic == FIXED
            ? new Linker.Option[0]
            : new Linker.Option[] {Linker.Option.firstVariadicArg(firstVariadic)};
    try {
      MemorySegment code = SymbolLookup.libraryLookup(file, Arena.global()).findOrThrow(function);
      return Linker.nativeLinker()
          .downcallHandle(code, FunctionDescriptor.of(result, layouts), options)
          .invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new Refusal("Cannot use " + purpose + ": " + e.getMessage() + ".", e);
    }
  }
}
