package belay.core.process.linux;

import belay.core.process.posix.Mark;
import java.io.IOException;
import java.util.stream.IntStream;

/**
 * One command's tag. Linux hands out ids in turn, so all that a young command has started lies
 * between its shell and the newest id. That spares it a look at every process on the machine, which
 * on a desktop takes longer than a quick command.
 */
final class CommandTag implements Mark {
  /** Past this many, it is no quicker to try each id than to list the processes. */
  private static final int FEW = 200;

  private final Tags tag;
  private final long youngUntil;
  private volatile int shell;

  /** Until that reading of {@link System#nanoTime}, the ids cannot have gone once round. */
  CommandTag(long tag, long youngUntil) {
    this.tag = new Tags(tag, tag);
    this.youngUntil = youngUntil;
  }

  @Override
  public void attach(int pid) throws IOException {
    tag.attach(pid);
    shell = pid;
  }

  @Override
  public int[] candidates() {
    int newest = Proc.kernelNumber("ns_last_pid");
    boolean young = System.nanoTime() - youngUntil < 0;
    return young && newest >= shell && newest - shell < FEW
        ? IntStream.rangeClosed(shell, newest).toArray()
        : tag.candidates();
  }

  @Override
  public Kinship kinship(int pid) {
    return tag.kinship(pid);
  }

  @Override
  public boolean signal(int pid, int signal) {
    return tag.signal(pid, signal);
  }

  @Override
  public int resumeSignal() {
    return tag.resumeSignal();
  }
}
