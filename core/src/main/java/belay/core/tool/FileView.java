package belay.core.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import belay.core.job.Reports;
import belay.core.model.Cancellation;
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

/** Shows a model a picture, or a page of a text file or of a folder's names. It asks nobody. */
record FileView(Workspace workspace, Reports reports, Cancellation cancellation) {
  /** Source is worth more to a model than a command's output. */
  private static final int TIMES_A_REPORT = 3;

  Result read(Path path, Page.Place from, int lines) throws IOException {
    return Files.isDirectory(path)
        ? result("folder", from, folder(path, from, lines))
        : pictureOrText(path, from, lines);
  }

  private Result pictureOrText(Path file, Page.Place from, int lines) throws IOException {
    Optional<Result> picture = PictureFile.read(file);
    return picture.isPresent() ? picture.get() : result("file", from, file(file, from, lines));
  }

  private Page folder(Path folder, Page.Place from, int lines) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      String names =
          entries
              .map(entry -> entry.getFileName() + (Files.isDirectory(entry) ? "/\n" : "\n"))
              .sorted()
              .collect(joining());
      return page(new ByteArrayInputStream(names.getBytes(UTF_8)), 0, from, lines);
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private Page file(Path file, Page.Place from, int lines) throws IOException {
    try (InputStream in = TextFile.open(file)) {
      // What is noted as read must be the very bytes that the page came from.
      byte[] head = in.readNBytes(TextFile.MOST_BYTES + 1);
      var whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
      Page page = page(whole, Files.size(file), from, lines);
      if (head.length <= TextFile.MOST_BYTES) {
        workspace.readings().noteRead(file, head, from.line(), page);
      }
      return page;
    }
  }

  private Page page(InputStream in, long size, Page.Place from, int lines) throws IOException {
    return Page.read(
        TextFile.blocks(in, size), from, lines, TIMES_A_REPORT * reports.budget(), cancellation);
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
