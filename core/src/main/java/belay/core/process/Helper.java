package belay.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Runs a short program for Belay's own ends. It is no job, and has no variables but its own. */
public final class Helper {
  /** How it ended, and what it printed. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Exit(int status, byte[] output, String errors) {
    public String text() {
      return new String(output, UTF_8).strip();
    }
  }

  private Helper() {}

  /** The executable files of this name in the folders of a PATH, less the relative ones. */
  public static Stream<Path> find(String name, String path) {
    return Stream.of(path.split(File.pathSeparator))
        .map(File::new)
        .filter(File::isAbsolute)
        .map(folder -> new File(folder, name))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath);
  }

  /** Blocks until it has exited. */
  public static Exit run(Program program, String input) throws IOException {
    var builder = new ProcessBuilder(program.words()).directory(program.folder().toFile());
    builder.environment().clear();
    builder.environment().putAll(program.environment());
    Process process = builder.start();
    try (var threads = Executors.newCachedThreadPool()) {
      Future<byte[]> errors = threads.submit(process.getErrorStream()::readAllBytes);
      Future<byte[]> output = threads.submit(process.getInputStream()::readAllBytes);
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      } catch (IOException _) {
        // It has given up early, and its status says so.
      }
      return new Exit(process.waitFor(), output.get(), new String(errors.get(), UTF_8));
    } catch (InterruptedException | ExecutionException failure) {
      throw new IOException(
          "the answer of " + program.words().getFirst() + " could not be read", failure);
    }
  }
}
