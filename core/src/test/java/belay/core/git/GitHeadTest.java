package belay.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHeadTest {
  @Test
  void aHeadTooLargeForMemoryIsReadByItsFirstLine(@TempDir Path project) throws IOException {
    Path head = Files.createDirectory(project.resolve(".git")).resolve("HEAD");
    try (var file = FileChannel.open(head, CREATE_NEW, WRITE, SPARSE)) {
      file.write(UTF_8.encode("ref: refs/heads/main\r\n"));
      file.write(UTF_8.encode("\n"), 3L << 30);
    }

    assertThat(GitHead.branch(project.resolve("src"))).contains("main");
    assertThat(GitHead.of(project)).contains("main with no commit");
  }
}
