package belay.core.process.linux;

import belay.core.process.posix.Kernel;
import belay.core.process.posix.Mark;
import belay.core.process.posix.Marking;
import belay.core.process.posix.Watchdog;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Gives each command the next tag of this Belay's range. */
public final class Tagging implements Marking {
  /** No machine starts a million processes a second: each takes one lock of the whole kernel. */
  private static final long NANOS_PER_ID = 1000;

  private final long quickestRound = Proc.kernelNumber("pid_max") * NANOS_PER_ID;
  private final Tags tags = Tags.reserve();
  private final AtomicLong commands = new AtomicLong();
  private final Watchdog watchdog;

  public Tagging(Kernel kernel) throws IOException {
    watchdog = new Watchdog(kernel, Tagging.class, Map.of());
  }

  /** The watchdog's entry point. The argument is the first tag of the Belay that died. */
  public static void main(String[] arguments) throws InterruptedException {
    long first = Long.parseLong(arguments[0]);
    Watchdog.sweep(new Tags(first, first + Tags.SPAN - 1));
  }

  @Override
  public Mark newMark() throws IOException {
    long tag = tags.first() + commands.getAndIncrement();
    if (tag > tags.last()) {
      throw new IOException("this Belay has run " + Tags.SPAN + " commands; start it again");
    }
    // Told each time, so that no command starts under a dead watchdog.
    watchdog.tell(Long.toString(tags.first()));
    return new CommandTag(tag, System.nanoTime() + quickestRound);
  }

  @Override
  public void close() {
    tags.killAll();
    watchdog.dismiss();
  }
}
