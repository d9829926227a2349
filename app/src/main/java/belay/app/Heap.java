package belay.app;

import java.time.Duration;

/**
 * Keeps the heap within twice what is in use. The serial collector starts soonest and is the
 * smallest, but it leaves old garbage alone until the heap has grown to a quarter of all memory.
 */
final class Heap {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);
  private static final long HARMLESS = 128L << 20;

  private Heap() {}

  static void keepSmall() {
    Thread.ofPlatform().daemon().name("belay-heap").start(Heap::watch);
  }

  private static void watch() {
    long limit = HARMLESS;
    try {
      while (true) {
        Thread.sleep(BETWEEN_LOOKS);
        if (used() > limit) {
          System.gc();
          limit = Math.max(HARMLESS, 2 * used());
        }
      }
    } catch (InterruptedException _) {
      // Nobody interrupts it.
    }
  }

  private static long used() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
