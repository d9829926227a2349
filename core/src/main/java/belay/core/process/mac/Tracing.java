package belay.core.process.mac;

import belay.core.process.posix.Descriptors;
import belay.core.process.posix.Kernel;
import belay.core.process.posix.Libc;
import belay.core.process.posix.Mark;
import belay.core.process.posix.Marking;
import belay.core.process.posix.Pipe;
import belay.core.process.posix.Watchdog;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives each command a variable and two pipes, and keeps the watchdog told of their sessions.
 *
 * <p>One pipe is the command's own. The other is common to all, and the watchdog holds it too: the
 * identity of a pipe that closed with Belay would soon be a stranger's.
 */
public final class Tracing implements Marking {
  // Past the numbers that scripts use, and those below 20, which login shells close.
  private static final int OWN_PIPE = Pipe.ABOVE_A_CHILDS - 2;
  private static final int COMMON_PIPE = Pipe.ABOVE_A_CHILDS - 1;
  private static final int WATCHDOGS_PIPE = 4;

  private final Kernel kernel;
  private final Facts facts;
  private final int self = (int) ProcessHandle.current().pid();

  /** A name for each Belay, so that a command of one run by another carries both. */
  private final String name = "BELAY_%016X".formatted(ThreadLocalRandom.current().nextLong());

  private final AtomicLong commands = new AtomicLong();
  private final Set<Trace> traces = ConcurrentHashMap.newKeySet();
  private final int commonPipe;
  private final Clues common;
  private final Watchdog watchdog;

  public Tracing(MacKernel kernel) throws IOException {
    this(kernel, new Darwin(), Tracing.class);
  }

  Tracing(Kernel kernel, Facts facts, Class<?> sweeper) throws IOException {
    this.kernel = kernel;
    this.facts = facts;
    try (var descriptors = new Descriptors()) {
      commonPipe = descriptors.add(idlePipe());
      common = clues(self, name + "=", COMMON_PIPE, commonPipe);
      watchdog = new Watchdog(kernel, sweeper, Map.of(WATCHDOGS_PIPE, commonPipe));
      descriptors.release(commonPipe);
    }
  }

  /** The watchdog's entry point. The argument is the will of the Belay that died. */
  public static void main(String[] arguments) throws InterruptedException {
    Watchdog.sweep(Will.parse(arguments[0]).kin(new Darwin()));
  }

  @Override
  public Mark newMark() throws IOException {
    return new Trace("[" + commands.incrementAndGet() + "]", idlePipe());
  }

  @Override
  public void close() {
    will().kin(facts).killAll();
    watchdog.dismiss();
    Libc.close(commonPipe);
  }

  private int idlePipe() throws IOException {
    Pipe pipe = Pipe.open(kernel);
    Libc.close(pipe.write());
    return pipe.read();
  }

  private Clues clues(int eldest, String variable, int descriptor, int pipe) throws IOException {
    OptionalLong since = facts.started(eldest);
    OptionalLong identity = facts.pipe(self, pipe);
    if (since.isEmpty() || identity.isEmpty()) {
      throw new IOException("the system does not let Belay inspect its own processes");
    }
    return new Clues(since.getAsLong(), variable, descriptor, identity.getAsLong());
  }

  private Will will() {
    Map<Integer, Long> sessions = new HashMap<>();
    traces.forEach(trace -> sessions.putAll(trace.sessions()));
    return new Will(common, sessions);
  }

  private synchronized void tellWatchdog() throws IOException {
    watchdog.tell(will().line());
  }

  private void tellWatchdogIfPossible() {
    try {
      tellWatchdog();
    } catch (IOException _) {
      // It is dead and cannot be replaced. The next command fails to start, and says why.
    }
  }

  /** One command's mark. It has no members before it is attached, or once it is closed. */
  private final class Trace implements Mark, Observed {
    private final String value;
    private final int pipe;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable Kin kin;
    private volatile Map<Integer, Long> told = Map.of();

    Trace(String value, int pipe) {
      this.value = value;
      this.pipe = pipe;
    }

    @Override
    public Map<String, String> variables() {
      return Map.of(name, value);
    }

    @Override
    public Map<Integer, Integer> descriptors() {
      return Map.of(OWN_PIPE, pipe, COMMON_PIPE, commonPipe);
    }

    @Override
    public void attach(int pid) throws IOException {
      Clues clues = clues(pid, name + "=" + value, OWN_PIPE, pipe);
      kin = new Kin(facts, clues, Map.of(pid, clues.since()));
      told = sessions();
      traces.add(this);
      tellWatchdog();
    }

    Map<Integer, Long> sessions() {
      Kin known = kin;
      return known == null ? Map.of() : known.sessions();
    }

    @Override
    public void review() {
      Kin known = kin;
      if (known != null) {
        known.review();
        tellNews();
      }
    }

    private void tellNews() {
      Map<Integer, Long> sessions = sessions();
      if (!sessions.equals(told)) {
        told = sessions;
        tellWatchdogIfPossible();
      }
    }

    @Override
    public Facts facts() {
      return facts;
    }

    /** Closing is checked last, as the pipe's identity may pass to the next command at once. */
    @Override
    public Kinship kinship(int pid) {
      Kin known = kin;
      Kinship kinship = known == null ? Kinship.STRANGER : known.kinship(pid);
      if (kinship == Kinship.MEMBER) {
        tellNews();
      }
      return closed.get() ? Kinship.STRANGER : kinship;
    }

    @Override
    public Set<Long> kill() {
      review();
      return Mark.super.kill();
    }

    @Override
    public void close() {
      if (!closed.getAndSet(true)) {
        traces.remove(this);
        tellWatchdogIfPossible();
        Libc.close(pipe);
      }
    }
  }
}
