package belay.core.process.windows;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;

/** One start of a program, which is inside its Job Object from its first instant. */
final class Spawn implements AutoCloseable {
  private static final Win32 INITIALIZE = Win32.kernel("InitializeProcThreadAttributeList");
  private static final Win32 UPDATE = Win32.kernel("UpdateProcThreadAttribute");
  private static final Win32 DELETE = Win32.kernel("DeleteProcThreadAttributeList");
  private static final Win32 SET_FLAGS = Win32.kernel("SetHandleInformation");
  private static final Win32 CREATE = Win32.kernel("CreateProcessW");

  private static final int HANDLE_LIST = 0x2_0002;
  private static final int JOB_LIST = 0x2_000d;
  private static final int PSEUDOCONSOLE = 0x2_0016;
  private static final int INHERIT = 1;
  private static final int USE_STD_HANDLES = 0x100;
  private static final int UNICODE_ENVIRONMENT = 0x400;
  private static final int EXTENDED_STARTUPINFO = 0x8_0000;
  private static final int NO_WINDOW = 0x800_0000;

  // The size of STARTUPINFOEXW, and offsets in it.
  private static final int STARTUP_SIZE = 112;
  private static final int FLAGS = 60;
  private static final int INPUT = 80;
  private static final int OUTPUT = 88;
  private static final int ERROR = 96;
  private static final int ATTRIBUTES = 104;

  private final Arena arena = Arena.ofConfined();
  private final MemorySegment startup = arena.allocate(STARTUP_SIZE, 8);
  private final long attributes;
  private boolean redirected;

  Spawn() throws IOException {
    MemorySegment size = arena.allocate(JAVA_LONG);
    INITIALIZE.call(0, 2, 0, size.address());
    attributes = arena.allocate(size.get(JAVA_LONG, 0), 8).address();
    INITIALIZE.require(attributes, 2, 0, size.address());
    startup.set(JAVA_INT, 0, STARTUP_SIZE);
    // Also with a terminal, where null handles keep the program from getting Belay's own.
    startup.set(JAVA_INT, FLAGS, USE_STD_HANDLES);
    startup.set(JAVA_LONG, ATTRIBUTES, attributes);
  }

  /** The program inherits these and no others, and gets a console without a window. */
  void redirect(Handle input, Handle output, Handle errors) throws IOException {
    long[] handles = LongStream.of(input.value, output.value, errors.value).distinct().toArray();
    for (long handle : handles) {
      SET_FLAGS.require(handle, INHERIT, INHERIT);
    }
    list(HANDLE_LIST, handles);
    startup.set(JAVA_LONG, INPUT, input.value);
    startup.set(JAVA_LONG, OUTPUT, output.value);
    startup.set(JAVA_LONG, ERROR, errors.value);
    redirected = true;
  }

  void attach(PseudoConsole console) throws IOException {
    UPDATE.require(attributes, 0, PSEUDOCONSOLE, console.value, Long.BYTES);
  }

  WindowsProcess start(JobObject job, String line, Path folder, Map<String, String> variables)
      throws IOException {
    list(JOB_LIST, job.handle.value);
    // PROCESS_INFORMATION: handles to the process and its thread, then their ids.
    MemorySegment started = arena.allocate(JAVA_LONG, 3);
    CREATE.require(
        0,
        Win32.wide(arena, line),
        0,
        0,
        redirected ? 1 : 0,
        UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO | (redirected ? NO_WINDOW : 0),
        Win32.wide(arena, Variables.block(variables)),
        Win32.wide(arena, folder.toString()),
        startup.address(),
        started.address());
    new Handle(started.get(JAVA_LONG, 8)).close();
    return new WindowsProcess(started.get(JAVA_INT, 16), new Handle(started.get(JAVA_LONG, 0)));
  }

  private void list(int attribute, long... handles) throws IOException {
    MemorySegment list = arena.allocateFrom(JAVA_LONG, handles);
    UPDATE.require(attributes, 0, attribute, list.address(), list.byteSize());
  }

  @Override
  public void close() {
    DELETE.call(attributes);
    arena.close();
  }
}
