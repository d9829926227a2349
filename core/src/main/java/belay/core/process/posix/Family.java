package belay.core.process.posix;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Processes that can be told from all others, and the sweeps that find every one of them. */
public interface Family {
  enum Kinship {
    MEMBER,
    STRANGER,
    /** It has exited or is not yet born, so it may be a member or have left a child. */
    GONE
  }

  /** Ids among which are those of all members. */
  int[] candidates();

  Kinship kinship(int pid);

  /** Signals the process if it is a member at that instant, and says whether that reached it. */
  boolean signal(int pid, int signal);

  /** The number of SIGCONT. */
  int resumeSignal();

  /** One pass, which a process that is busy respawning can slip through. */
  default List<Integer> members() {
    return IntStream.of(candidates())
        .filter(pid -> kinship(pid) == Kinship.MEMBER)
        .boxed()
        .toList();
  }

  /** Some live member. An empty answer is certain. */
  default OptionalInt anyMember() {
    return sweep(this::kinship, _ -> false);
  }

  /** Whether any process is a member by another test. A no is certain. */
  default boolean anyMatch(IntFunction<Kinship> test) {
    return sweep(test, _ -> false).isPresent();
  }

  /** One pass only, so that what a process starts in order to clean up is left to do that. */
  default Set<Long> askToEnd() {
    Set<Long> reached = new HashSet<>();
    for (int pid : members()) {
      if (signal(pid, Libc.SIGTERM)) {
        reached.add((long) pid);
        signal(pid, resumeSignal());
      }
    }
    return reached;
  }

  default Set<Long> kill() {
    Set<Long> reached = new HashSet<>();
    long deadline = System.nanoTime() + Duration.ofSeconds(1).toNanos();
    sweep(
        this::kinship,
        pid -> {
          if (signal(pid, Libc.SIGKILL)) {
            reached.add((long) pid);
          }
          // Only a respawner that cannot be killed lasts this long.
          return System.nanoTime() < deadline;
        });
    return reached;
  }

  /** For when nobody will look again: kills until a sweep reaches nothing, within two seconds. */
  default void killAll() {
    long deadline = System.nanoTime() + Duration.ofSeconds(2).toNanos();
    while (!kill().isEmpty() && System.nanoTime() < deadline) {
      LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
    }
  }

  /**
   * Visits members until the visitor returns false, and returns that one. A member may start a
   * child and exit between the listing and the look at it, so this lists again until a listing
   * holds nothing new but strangers. One that seemed gone gets a second look, since macOS lists a
   * child a moment before it can be asked about.
   */
  private OptionalInt sweep(IntFunction<Kinship> test, IntPredicate visitor) {
    Set<Integer> seen = new HashSet<>();
    Set<Integer> missed = new HashSet<>();
    boolean settled;
    do {
      settled = true;
      for (int pid : candidates()) {
        Kinship kinship = seen.add(pid) ? test.apply(pid) : Kinship.STRANGER;
        if (kinship == Kinship.MEMBER && !visitor.test(pid)) {
          return OptionalInt.of(pid);
        }
        boolean lookAgain = kinship == Kinship.GONE && missed.add(pid);
        if (lookAgain) {
          seen.remove(pid);
        }
        settled &= kinship != Kinship.MEMBER && !lookAgain;
      }
    } while (!settled);
    return OptionalInt.empty();
  }
}
