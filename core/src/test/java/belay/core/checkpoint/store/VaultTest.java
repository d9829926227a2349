package belay.core.checkpoint.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import belay.core.model.Cancellation;
import belay.core.protocol.Change;
import belay.core.protocol.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class VaultTest {
  @TempDir Path scratch;
  private Path project;
  private Path data;

  @BeforeEach
  void layOut() throws IOException {
    project = Files.createDirectory(scratch.resolve("project")).toRealPath();
    data = scratch.resolve("data");
  }

  /** As a new process would have it. */
  private Folder open(Limits limits) {
    return new Vault(data, limits).folder(project);
  }

  private static String content(Folder folder, Mark.Taken taken, String path) throws IOException {
    return new String(
        folder.blobs().get(folder.trees().stateAt(taken.snapshot(), path).content()), UTF_8);
  }

  @Test
  void aChangeThatKeepsSizeAndTimeIsSeen() throws IOException {
    Path file = Files.writeString(project.resolve("a"), "0");
    FileTime time = Files.getLastModifiedTime(file);
    Folder folder = open(Limits.DEFAULT);
    for (int digit = 1; digit < 10; digit++) {
      Files.setLastModifiedTime(Files.writeString(file, "" + digit), time);
      assertThat(content(folder, folder.snapshot(), "a")).isEqualTo("" + digit);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theNextProcessReadsOnlyWhatHasChanged() throws IOException {
    Files.writeString(project.resolve("same"), "same");
    Path changed = Files.writeString(project.resolve("changed"), "old");
    await().forever().until(() -> Stat.of(changed).stamp(Instant.now()) != Stat.UNTRUSTED);
    open(Limits.DEFAULT).snapshot();
    Folder next = open(Limits.DEFAULT);
    Path blob = next.blobs().file(Blobs.hash("same".getBytes(UTF_8)));
    Files.delete(blob);
    FileTime time = Files.getLastModifiedTime(changed);
    Files.setLastModifiedTime(Files.writeString(changed, "new"), time);
    assertThat(content(next, next.snapshot(), "changed")).isEqualTo("new");
    assertThat(blob).doesNotExist();
    next.distrust();
    assertThat(content(next, next.snapshot(), "same")).isEqualTo("same");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWarmSnapshotFindsAllThatAColdOneWould() throws IOException {
    Files.writeString(project.resolve(".gitignore"), "hidden");
    Path last = project;
    for (String name : List.of("edit", "mode", "add", "delete", "swap", "reveal", "quiet")) {
      Path deep = Files.createDirectories(project.resolve(name + "/deep"));
      last = Files.writeString(deep.resolve(name.equals("reveal") ? "hidden" : "file"), name);
    }
    Path newest = last;
    await().forever().until(() -> Stat.of(newest).stamp(Instant.now()) != Stat.UNTRUSTED);
    Folder folder = open(Limits.DEFAULT);
    String before = folder.snapshot().snapshot();
    Files.writeString(project.resolve(".gitignore"), "");
    Files.writeString(project.resolve("edit/deep/file"), "EDIT");
    Files.setAttribute(project.resolve("mode/deep/file"), "unix:mode", 0700);
    Files.writeString(project.resolve("add/deep/new"), "");
    Files.delete(project.resolve("delete/deep/file"));
    Files.move(project.resolve("swap/deep"), scratch.resolve("away"));
    Files.createSymbolicLink(project.resolve("swap/deep"), Path.of("../quiet"));
    String warm = folder.snapshot().snapshot();
    folder.distrust();
    assertThat(folder.trees().compare(warm, folder.snapshot().snapshot())).isEmpty();
    assertThat(folder.trees().compare(before, warm)).hasSize(8);
  }

  @Test
  void whatHasBecomeIgnoredIsLetGo() throws IOException {
    Path file = Files.writeString(Files.createDirectories(project.resolve("d/e")).resolve("a"), "");
    await().forever().until(() -> Stat.of(file).stamp(Instant.now()) != Stat.UNTRUSTED);
    Folder folder = open(Limits.DEFAULT);
    folder.snapshot();
    Files.writeString(project.resolve(".gitignore"), "d");
    assertThat(folder.trees().stateAt(folder.snapshot().snapshot(), "d/e/a"))
        .isEqualTo(State.IGNORED);
    folder.snapshot();
    assertThat(folder.trees().stateAt(folder.snapshot().snapshot(), "d")).isEqualTo(State.IGNORED);
  }

  @Test
  void aFolderPastALimitIsRefusedBeforeAnythingIsKept() throws IOException {
    for (int i = 0; i < 5; i++) {
      Files.writeString(project.resolve("f" + i), "ten bytes.");
    }
    assertThatThrownBy(open(new Limits(4, 50, 9999, Duration.ZERO))::snapshot)
        .hasMessageContaining("more than 4 files");
    assertThatThrownBy(open(new Limits(5, 49, 9999, Duration.ZERO))::snapshot)
        .hasMessageContaining("more than 49 bytes of files");
    assertThat(data.resolve("checkpoints/v1/blobs")).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theStoreIsItsOwnersAloneAndNoPartOfTheProject() throws IOException {
    data = project.resolve("data");
    Files.writeString(project.resolve("a"), "a");
    Folder folder = open(Limits.DEFAULT);
    assertThat(folder.trees().stateAt(folder.snapshot().snapshot(), "data/checkpoints"))
        .isEqualTo(State.IGNORED);
    try (Stream<Path> paths = Files.walk(data)) {
      for (Path path : paths.filter(Files::isDirectory).toList()) {
        assertThat(Files.getPosixFilePermissions(path))
            .isEqualTo(PosixFilePermissions.fromString("rwx------"));
      }
    }
  }

  @Test
  void aDamagedBlobIsNeverHandedOutAndIsKeptAnew() throws IOException {
    Blobs blobs = open(Limits.DEFAULT).blobs();
    String name = blobs.put(new byte[] {1});
    Files.write(blobs.file(name), Files.readAllBytes(blobs.file(blobs.put(new byte[] {2}))));
    assertThatThrownBy(() -> blobs.get(name)).isInstanceOf(Blobs.Lost.class);
    assertThat(blobs.get(blobs.put(new byte[] {1}))).containsExactly(1);
  }

  @Test
  void aSweepKeepsTheNewestThatAgeAndRoomAllow() throws IOException {
    Folder folder = open(Limits.DEFAULT);
    List<String> names = List.of("ancient", "older", "newest");
    List<Integer> days = List.of(31, 2, 1);
    for (String name : names) {
      byte[] noise = new byte[100_000];
      new Random(name.hashCode()).nextBytes(noise);
      Files.write(project.resolve("a"), noise);
      folder.ledger(name).append(List.of(folder.snapshot()));
    }
    try (Stream<Path> paths = Files.walk(data)) {
      for (Path path : paths.toList()) {
        int which = names.indexOf(path.getFileName().toString().replace(Ledger.SUFFIX, ""));
        Duration age = Duration.ofDays(which < 0 ? 1 : days.get(which));
        Files.setLastModifiedTime(path, FileTime.from(Instant.now().minus(age)));
      }
    }
    var older = (Mark.Taken) folder.ledger("older").read().getFirst();
    sweep(folder, 1_000_000);
    assertThat(folder.ledger("ancient").read()).containsExactly(new Mark.Expired());
    assertThat(content(folder, older, "a")).isNotEmpty();
    sweep(folder, 150_000);
    assertThat(folder.ledger("older").read()).containsExactly(new Mark.Expired());
    assertThatThrownBy(() -> content(folder, older, "a")).isInstanceOf(Blobs.Lost.class);
    var newest = (Mark.Taken) folder.ledger("newest").read().getFirst();
    assertThat(content(folder, newest, "a")).isNotEmpty();
  }

  private void sweep(Folder folder, long disk) throws IOException {
    new Sweep(folder.blobs(), new Limits(9, 9, disk, Duration.ofDays(30)), new Cancellation())
        .run(data.resolve("checkpoints/v1/folders"));
  }

  @Test
  void aLedgerOfTheFirstFormatOpensAroundATornLine() throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("sample"),
            """
            {"type":"Ran","at":"1970-01-01T00:00:00Z","turn":4}
            {"type":"Restored","began":"1970-01-01T00:00:00Z","path":"a","undo":"u","whole":true,\
            "before":{"kind":"file","mode":420,"content":"c"},"after":{"kind":"absent","mode":0,"content":""},\
            "scope":{"type":"Since","seq":0},"origin":"agent"}
            {"type":"Tak""");
    var ledger = new Ledger(file);
    ledger.append(List.of(new Mark.Head(4, "main")));
    var before = new State(State.Kind.FILE, 0644, "c");
    assertThat(ledger.read())
        .containsExactly(
            new Mark.Ran(Instant.EPOCH, 4),
            new Mark.Restored(
                Instant.EPOCH,
                "a",
                before,
                State.ABSENT,
                "u",
                new Scope.Since(0),
                Change.Origin.AGENT,
                true),
            new Mark.Head(4, "main"));
  }
}
