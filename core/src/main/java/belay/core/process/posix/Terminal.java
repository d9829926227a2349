package belay.core.process.posix;

import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A terminal's near end, which never blocks, and the path of its far end. */
record Terminal(int descriptor, String path) {
  private static final CFunction OPEN = CFunction.named("posix_openpt");
  private static final CFunction GRANT = CFunction.named("grantpt");
  private static final CFunction UNLOCK = CFunction.named("unlockpt");
  private static final CFunction NAME = CFunction.named("ptsname_r");
  private static final CFunction IOCTL = CFunction.variadic("ioctl", 2);
  private static final short ROWS = 40;
  private static final short COLUMNS = 120;

  static Terminal open(Kernel kernel) throws IOException {
    try (var arena = Arena.ofConfined();
        var descriptors = new Descriptors()) {
      int terminal = descriptors.add(OPEN.require(kernel.numbers().openTerminal()));
      GRANT.require(terminal);
      UNLOCK.require(terminal);
      MemorySegment path = arena.allocate(128);
      NAME.requireZero(terminal, path.address(), path.byteSize());
      return new Terminal(descriptors.release(terminal), path.getString(0));
    }
  }

  /** Only once the far end is open: macOS clears the size when it is first opened. */
  void setSize(Kernel kernel) throws IOException {
    setSize(kernel, descriptor, COLUMNS, ROWS);
  }

  static void setSize(Kernel kernel, int descriptor, int columns, int rows) throws IOException {
    try (var arena = Arena.ofConfined()) {
      MemorySegment size =
          arena.allocateFrom(JAVA_SHORT, (short) rows, (short) columns, (short) 0, (short) 0);
      IOCTL.require(descriptor, kernel.numbers().setWindowSize(), size.address());
    }
  }
}
