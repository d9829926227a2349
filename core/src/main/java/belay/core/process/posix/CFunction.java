package belay.core.process.posix;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * A function of the C library that takes integers and pointers.
 *
 * <p>Linking a new signature costs tens of milliseconds. On 64-bit systems such arguments each take
 * a register or a word of the caller's stack, where spare ones do no harm, so one signature serves
 * every function.
 */
public final class CFunction {
  private static final Linker LINKER = Linker.nativeLinker();
  private static final Linker.Option ERRNO = Linker.Option.captureCallState("errno");
  private static final MemoryLayout STATE = Linker.Option.captureStateLayout();
  private static final FunctionDescriptor SIGNATURE =
      FunctionDescriptor.of(
          JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
          JAVA_LONG);
  private static final MethodHandle PLAIN = LINKER.downcallHandle(SIGNATURE, ERRNO);

  private final String name;
  private final MemorySegment address;
  private final MethodHandle handle;

  private CFunction(String name, MethodHandle handle) {
    this.name = name;
    this.address =
        LINKER
            .defaultLookup()
            .find(name)
            .orElseThrow(
                () ->
                    new UnsatisfiedLinkError(
                        "this system's C library is too old: it lacks " + name));
    this.handle = handle;
  }

  public static CFunction named(String name) {
    return new CFunction(name, PLAIN);
  }

  /** For a function declared with {@code ...}, whose further arguments may go on the stack. */
  public static CFunction variadic(String name, int declared) {
    var first = Linker.Option.firstVariadicArg(declared);
    return new CFunction(name, LINKER.downcallHandle(SIGNATURE, ERRNO, first));
  }

  public long address() {
    return address.address();
  }

  /** Returns the function's {@code int}; in place of -1, the negated {@code errno}. */
  public int call(long... arguments) {
    long[] a = Arrays.copyOf(arguments, 8);
    try (var arena = Arena.ofConfined()) {
      MemorySegment errno = arena.allocate(STATE);
      int result =
          (int)
              (long)
                  handle.invokeExact(
                      address, errno, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
      return result == -1 ? -errno.get(JAVA_INT, 0) : result;
    } catch (Throwable impossible) {
      throw new LinkageError(name, impossible);
    }
  }

  /** As {@link #call}, for a function that fails with -1. */
  public int require(long... arguments) throws IOException {
    int result = call(arguments);
    if (result < 0) {
      throw failure(-result);
    }
    return result;
  }

  /** As {@link #call}, for a function that returns an error number, as the spawn family does. */
  public void requireZero(long... arguments) throws IOException {
    int result = call(arguments);
    if (result != 0) {
      throw failure(Math.abs(result));
    }
  }

  private IOException failure(int errno) {
    try (var arena = Arena.ofConfined()) {
      var describe =
          LINKER.downcallHandle(
              LINKER.defaultLookup().findOrThrow("strerror"),
              FunctionDescriptor.of(ADDRESS, JAVA_INT));
      var text = (MemorySegment) describe.invokeExact(errno);
      return new IOException(text.reinterpret(1024, arena, null).getString(0) + " (" + name + ")");
    } catch (Throwable impossible) {
      throw new LinkageError("strerror", impossible);
    }
  }
}
