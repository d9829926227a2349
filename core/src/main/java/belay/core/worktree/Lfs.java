package belay.core.worktree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import belay.core.files.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Does the work of Git LFS's filter with the repository's own store. The real one would install
 * hooks, and download from wherever a file in the project says.
 */
record Lfs(Path store, Scratch scratch) {
  static final String FILTER = "lfs";
  private static final int LONGEST_POINTER = 1024;
  private static final String VERSION = "version https://git-lfs.github.com/spec/v1\n";
  private static final Pattern PLAIN =
      Pattern.compile(Pattern.quote(VERSION) + "oid sha256:([0-9a-f]{64})\nsize (\\d{1,18})\n");

  /** What git has in the place of a file. */
  private record Pointer(String hash, long size) {
    String text() {
      return VERSION + "oid sha256:" + hash + "\nsize " + size + "\n";
    }
  }

  static Lfs of(Git git, Scratch scratch) throws IOException {
    String folder = git.text("config", "--default", "lfs", "lfs.storage");
    return new Lfs(git.common().resolve(folder).resolve("objects"), scratch);
  }

  static boolean isPointer(String text) {
    return text.startsWith(VERSION);
  }

  /** Whether the file is one that git would have a pointer for, and not that pointer itself. */
  static boolean hasContent(Path file) throws IOException {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
        && Files.size(file) > 0
        && !isPointer(ifSmall(file));
  }

  static String ifSmall(Path file) throws IOException {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
            && Files.size(file) < LONGEST_POINTER
        ? Files.readString(file, ISO_8859_1)
        : "";
  }

  /** Puts a file's content into the store, and returns its pointer. */
  String keep(Path file) throws IOException {
    Pointer pointer = read(file, OutputStream.nullOutputStream());
    if (find(pointer).isEmpty()) {
      Path copy = scratch.next();
      pointer = read(file, Files.newOutputStream(copy));
      Files.createDirectories(requireNonNull(place(pointer).getParent()));
      Files.move(copy, place(pointer), StandardCopyOption.REPLACE_EXISTING);
    }
    return pointer.text();
  }

  /** Replaces a pointer by its content, if the store has that. Fails if it is damaged there. */
  boolean fill(Path file) throws IOException {
    Matcher text = PLAIN.matcher(ifSmall(file));
    if (!text.matches()) {
      return false;
    }
    var pointer = new Pointer(text.group(1), Long.parseLong(text.group(2)));
    Optional<Path> content = find(pointer);
    if (content.isPresent()) {
      Path copy = Files.copy(file, scratch.next(), StandardCopyOption.COPY_ATTRIBUTES);
      // A command can write to the store, and could make an object a link to any file.
      if (!read(content.get(), Files.newOutputStream(copy)).equals(pointer)) {
        throw new IOException("the Git LFS object " + content.get() + " is damaged");
      }
      Files.move(copy, file, StandardCopyOption.REPLACE_EXISTING);
    }
    return content.isPresent();
  }

  private Optional<Path> find(Pointer pointer) {
    return Optional.of(place(pointer))
        .filter(file -> Files.isRegularFile(file) && file.toFile().length() == pointer.size());
  }

  private Path place(Pointer pointer) {
    String hash = pointer.hash();
    return store.resolve(hash.substring(0, 2), hash.substring(2, 4), hash);
  }

  private static Pointer read(Path file, OutputStream copy) throws IOException {
    try (copy;
        InputStream in = Files.newInputStream(file)) {
      var digest = Sha256.digest();
      long size = in.transferTo(new DigestOutputStream(copy, digest));
      return new Pointer(HexFormat.of().formatHex(digest.digest()), size);
    }
  }
}
