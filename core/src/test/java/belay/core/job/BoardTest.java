package belay.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoardTest {
  private static final Path JOB = Path.of("j1");

  private final Secrets secrets = new Secrets();
  @TempDir Path folder;

  @Test
  void ofTwoThatPostAtOnceExactlyOneGoesAhead() {
    try (var one = new Board(folder, secrets);
        var other = new Board(folder, secrets)) {
      for (int round = 0; round < 200; round++) {
        String command = "make " + "é".repeat(200 - round);
        var theirs = CompletableFuture.supplyAsync(() -> post(other, command));
        assertThat(post(one, command).isPresent()).isNotEqualTo(theirs.join().isPresent());
        one.remove(JOB);
        other.remove(JOB);
      }
    }
  }

  @Test
  void aJobStaysPostedWhateverAnEndedOneLeavesOnTheSheet() {
    try (var one = new Board(folder, secrets);
        var other = new Board(folder, secrets)) {
      for (String shift : List.of("", "a", "ab")) {
        one.remove(JOB);
        assertThat(post(one, shift + "語".repeat(500))).isEmpty();
        one.remove(JOB);
        assertThat(post(one, "make")).isEmpty();
        assertThat(post(other, "any")).contains(posting("make"));
      }
    }
  }

  @Test
  void aKeyIsNotPosted() {
    secrets.add("sk-a-key-that-nobody-may-see");
    try (var one = new Board(folder, secrets);
        var other = new Board(folder, secrets)) {
      assertThat(post(one, "serve sk-a-key-that-nobody-may-see")).isEmpty();
      assertThat(post(other, "any").orElseThrow().spec().command())
          .isEqualTo("serve " + Secrets.HIDDEN);
    }
  }

  @Test
  void aBoardThatCannotBeUsedHoldsNothingBack() throws IOException {
    try (var board = new Board(Files.createFile(folder.resolve("file")), secrets)) {
      assertThat(post(board, "make")).isEmpty();
    }
  }

  private Optional<Posting> post(Board board, String command) {
    return board.postUnless(_ -> true, JOB, posting(command));
  }

  private Posting posting(String command) {
    var spec =
        new JobSpec(command, folder.toString(), false, JobSpec.Kind.COMMAND, Confinement.NONE);
    return new Posting(1, "Title", "j1", spec);
  }
}
