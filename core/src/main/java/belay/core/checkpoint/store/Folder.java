package belay.core.checkpoint.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import belay.core.files.FilePaths;
import belay.core.model.Cancellation;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What the conversations of one project share: its snapshots, and each other's ledgers. */
public final class Folder {
  /** Names the latest snapshot, for whichever process takes the next. */
  static final String LATEST = "latest";

  private final Vault vault;
  private final Path root;
  private final Path home;
  private final Trees trees;

  Folder(Vault vault, Path root, Path home) {
    this.vault = vault;
    this.root = root;
    this.home = home;
    this.trees = new Trees(vault.blobs());
  }

  public Path root() {
    return root;
  }

  public Blobs blobs() {
    return vault.blobs();
  }

  public Trees trees() {
    return trees;
  }

  /** Blocks until it is taken, or the vault closes. */
  public synchronized Mark.Taken snapshot() throws IOException {
    Instant began = Instant.now();
    if (!Files.isDirectory(root)) {
      throw new IOException("the project's folder is gone");
    }
    PrivateFiles.createFolder(home);
    Cancellation closing = vault.closing();
    String latest = vault.scan(trees).run(root, named(home.resolve(LATEST)), closing);
    Files.writeString(home.resolve(LATEST), latest);
    vault.tidy();
    return new Mark.Taken(began, Instant.now(), latest);
  }

  /** The snapshot that a file names. Empty if it is missing or torn. */
  static String named(Path file) throws IOException {
    byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    String name = new String(bytes, StandardCharsets.UTF_8);
    return name.matches("[0-9a-f]{40}") ? name : "";
  }

  /** Has the next snapshot read every file again, since a blob turned out to be lost. */
  public void distrust() throws IOException {
    Files.deleteIfExists(home.resolve(LATEST));
  }

  /** What is at a path now. Its content is kept. */
  public State look(String path) throws IOException {
    Path file = root.resolve(path);
    if (!Files.exists(file, NOFOLLOW_LINKS) || !isReal(file)) {
      return State.ABSENT;
    }
    return Stat.of(file).save(file, blobs());
  }

  /** Not so if it is reached through a link, or where another letter case finds the same file. */
  private static boolean isReal(Path file) throws IOException {
    Path folder = requireNonNull(file.getParent());
    Path real =
        Files.isSymbolicLink(file)
            ? folder.toRealPath().resolve(file.getFileName())
            : file.toRealPath();
    return real.toString().equals(file.toString());
  }

  /** A real path as marks have it. */
  public String nameOf(Path file) {
    return FilePaths.nameIn(root, file);
  }

  public Ledger ledger(String conversation) {
    return new Ledger(home.resolve(conversation + Ledger.SUFFIX));
  }

  /** Deletes a conversation's ledger. The contents that only it needed go with the next sweep. */
  public void forget(String conversation) throws IOException {
    Files.deleteIfExists(home.resolve(conversation + Ledger.SUFFIX));
  }

  /** What Belay has written for any conversation in this folder: at least all since a time. */
  public List<Mark.Write> writesSince(Instant time) throws IOException {
    List<Mark.Write> writes = new ArrayList<>();
    Instant surely = time.minus(Stat.COARSEST_TICK);
    try (DirectoryStream<Path> ledgers = Files.newDirectoryStream(home, "*" + Ledger.SUFFIX)) {
      for (Path file : ledgers) {
        if (Files.getLastModifiedTime(file).toInstant().isAfter(surely)) {
          for (Mark mark : new Ledger(file).read()) {
            if (mark instanceof Mark.Write write) {
              writes.add(write);
            }
          }
        }
      }
    }
    return writes;
  }
}
