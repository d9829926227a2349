package belay.core.process.linux;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import belay.core.process.posix.CFunction;
import belay.core.process.posix.Libc;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Calls to the C library, made by a child process that shares Belay's memory and descriptors. It is
 * for what Linux refuses to a process with threads, such as entering a user namespace.
 *
 * <p>No Java can run in that child, and starting a program would cost milliseconds. So each call is
 * a {@code makecontext} whose successor is the next call. Nothing looks at their results: each must
 * be harmless after one that failed, and the caller checks the effect.
 */
final class Errand implements AutoCloseable {
  private static final CFunction CLONE = CFunction.named("clone");
  private static final CFunction GET_CONTEXT = CFunction.named("getcontext");
  private static final CFunction MAKE_CONTEXT = CFunction.named("makecontext");
  private static final CFunction SET_CONTEXT = CFunction.named("setcontext");
  private static final CFunction FILL_SIGNALS = CFunction.named("sigfillset");
  private static final CFunction EXIT = CFunction.named("_exit");

  /** {@code CLONE_VM | CLONE_FILES | CLONE_VFORK | SIGCHLD} */
  private static final int SHARE_AND_WAIT = 0x100 | 0x400 | 0x4000 | 17;

  /** Enough for a stack, or for a {@code ucontext_t}: 968 bytes on x86-64, 4,560 on AArch64. */
  private static final int BLOCK = 8192;

  private static final int UC_LINK = 8;
  private static final int UC_STACK_START = 16;
  private static final int UC_STACK_SIZE = 32;
  private static final int UC_SIGMASK = System.getProperty("os.arch").equals("aarch64") ? 40 : 296;

  private record Call(CFunction function, List<Long> arguments) {}

  private final Arena arena = Arena.ofConfined();
  private final List<Call> calls = new ArrayList<>();

  void add(CFunction function, long... arguments) {
    calls.add(new Call(function, LongStream.of(arguments).boxed().toList()));
  }

  long text(String text) {
    return arena.allocateFrom(text).address();
  }

  /** Blocks in native code until the child has made every call. */
  void run() throws IOException {
    add(EXIT);
    long next = 0;
    for (Call call : calls.reversed()) {
      next = context(call, next);
    }
    Libc.reap(
        CLONE.require(SET_CONTEXT.address(), block().address() + BLOCK, SHARE_AND_WAIT, next));
  }

  private long context(Call call, long next) throws IOException {
    MemorySegment context = block();
    GET_CONTEXT.require(context.address());
    FILL_SIGNALS.require(context.address() + UC_SIGMASK); // The handlers are the JVM's.
    context.set(JAVA_LONG, UC_LINK, next);
    context.set(JAVA_LONG, UC_STACK_START, block().address());
    context.set(JAVA_LONG, UC_STACK_SIZE, BLOCK);
    var head = LongStream.of(context.address(), call.function.address(), call.arguments.size());
    MAKE_CONTEXT.call(
        LongStream.concat(head, call.arguments.stream().mapToLong(it -> it)).toArray());
    return context.address();
  }

  private MemorySegment block() {
    return arena.allocate(BLOCK, 16);
  }

  @Override
  public void close() {
    arena.close();
  }
}
