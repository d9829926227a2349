package belay.core.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import belay.core.conversation.About;
import belay.core.job.Reports;
import belay.core.model.Cancellation;
import belay.core.permission.Action;
import belay.core.protocol.Label;
import belay.core.protocol.Words;
import belay.core.workspace.TextFile;
import belay.core.workspace.Workspace;
import belay.core.workspace.text.Page;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a picture, or a page of a text file or of a folder's names. */
final class ReadFile implements Lookup<ReadFile.Args> {
  /** Source is worth more to a model than a command's output. */
  private static final int TIMES_A_REPORT = 3;

  record Args(
      @Hint("Absolute, or from the project's folder, as for all file tools") String path,
      @Nullable Long fromLine,
      @Nullable Integer lines,
      @Hint("Only to go on in a line that was cut") @Nullable Long fromByte) {
    Page.Place from() {
      return new Page.Place(
          Math.max(1, requireNonNullElse(fromLine, 1L)), requireNonNullElse(fromByte, 0L));
    }
  }

  @Override
  public About<Args> about() {
    return new About<>(
        "read_file",
        "Reads a text file or an image, or lists a folder. Each line comes after its number and a tab, which are not in the file. A long file comes in parts.",
        Args.class);
  }

  @Override
  public Label label(Args args) {
    return new Label("Reading", "Read", args.path());
  }

  @Override
  public Work prepare(Args args, Call call) throws ToolFailure, IOException {
    Path path = call.workspace().resolve(args.path());
    call.require(new Action.Read(path));
    var reader = new Reader(call.workspace(), call.reports(), call.interruption().cancellation());
    return () -> reader.read(path, args);
  }

  /** Reads without asking. */
  record Reader(Workspace workspace, Reports reports, Cancellation cancellation) {
    Result read(Path path, Args args) throws IOException {
      return Files.isDirectory(path)
          ? result("folder", args.from(), folder(path, args, this))
          : pictureOrText(path, args, this);
    }
  }

  private static Result pictureOrText(Path file, Args args, Reader reader) throws IOException {
    Optional<Result> picture = PictureFile.read(file);
    return picture.isPresent()
        ? picture.get()
        : result("file", args.from(), file(file, args, reader));
  }

  private static Page folder(Path folder, Args args, Reader reader) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      String names =
          entries
              .map(entry -> entry.getFileName() + (Files.isDirectory(entry) ? "/\n" : "\n"))
              .sorted()
              .collect(joining());
      return page(new ByteArrayInputStream(names.getBytes(UTF_8)), 0, args, reader);
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private static Page file(Path file, Args args, Reader reader) throws IOException {
    try (InputStream in = TextFile.open(file)) {
      // What is noted as read must be the very bytes that the page came from.
      byte[] head = in.readNBytes(TextFile.MOST_BYTES + 1);
      var whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
      Page page = page(whole, Files.size(file), args, reader);
      if (head.length <= TextFile.MOST_BYTES) {
        reader.workspace().readings().noteRead(file, head, args.from().line(), page);
      }
      return page;
    }
  }

  private static Page page(InputStream in, long size, Args args, Reader reader) throws IOException {
    return Page.read(
        TextFile.blocks(in, size),
        args.from(),
        args.lines() == null || args.lines() == 0 ? Integer.MAX_VALUE : args.lines(),
        TIMES_A_REPORT * reader.reports().budget(),
        reader.cancellation());
  }

  private static Result result(String kind, Page.Place from, Page page) {
    Page.Place next = page.reached();
    String remark = "";
    if (next.offset() > 0) {
      remark =
          "[line cut; more with from_line %s, from_byte %s]".formatted(next.line(), next.offset());
    } else if (page.more()) {
      remark = "[more from line " + next.line() + "]";
    } else if (next.line() == 1) {
      remark = "[the " + kind + " is empty]";
    } else if (page.text().isEmpty()) {
      remark = "[the " + kind + " ends with line " + (next.line() - 1) + "]";
    }
    long lines = Math.max(next.offset() > 0 ? 1 : 0, next.line() - from.line());
    return Result.of(page.text() + remark, Words.count(lines, "line"));
  }
}
