package belay.core.checkpoint;

import static belay.core.workspace.AtomicFile.isUnix;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import belay.core.checkpoint.store.Blobs;
import belay.core.checkpoint.store.Folder;
import belay.core.checkpoint.store.Ledger;
import belay.core.checkpoint.store.Mark;
import belay.core.checkpoint.store.State;
import belay.core.checkpoint.store.State.Kind;
import belay.core.protocol.Change;
import belay.core.protocol.Scope;
import belay.core.storage.FileFaults;
import belay.core.workspace.AtomicFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** One undo at work. It is in the ledger before it touches a file, so a crash loses nothing. */
final class Restoration {
  private interface Pass {
    void apply(Reversal reversal, Path file) throws IOException;
  }

  private static final int OWNER_ONLY = 0600;
  private static final int OWNER_ENTERS = 0700;

  private final String id = UUID.randomUUID().toString();
  private final Folder folder;
  private final Ledger ledger;
  private final Map<String, String> failures = new HashMap<>();
  private final Set<String> detached = new HashSet<>();

  Restoration(Folder folder, Ledger ledger) {
    this.folder = folder;
    this.ledger = ledger;
  }

  String id() {
    return id;
  }

  /** Returns why each path that is not as planned is not. */
  Map<String, String> run(List<Reversal> reversals, Scope scope, boolean whole) throws IOException {
    for (Reversal reversal : reversals) {
      if (reversal.clash() != Change.Clash.NONE && reversal.now().is(Kind.FILE)) {
        folder.blobs().sync(reversal.now().content());
      }
    }
    ledger.append(
        reversals.stream().map(one -> mark(one, one.now(), one.target(), scope, whole)).toList());
    List<Reversal> topDown = reversals.stream().sorted(comparing(Reversal::path)).toList();
    each(topDown, this::noteSharing);
    each(topDown.reversed(), this::clear);
    each(topDown, this::make);
    each(topDown.reversed(), this::setFolderMode);
    List<Mark> corrections = new ArrayList<>();
    for (Reversal one : reversals) {
      if (failures.containsKey(one.path())) {
        corrections.add(
            mark(one, one.target(), folder.look(one.path()), new Scope.OfUndo(id), true));
      }
    }
    ledger.append(corrections);
    return failures;
  }

  private Mark mark(Reversal of, State before, State after, Scope scope, boolean whole) {
    // A correction is an undo of this undo, under a name that nobody asks for.
    String undo = scope.equals(new Scope.OfUndo(id)) ? "" : id;
    return new Mark.Restored(
        Instant.now(), of.path(), before, after, undo, scope, of.origin(), whole);
  }

  private void each(List<Reversal> reversals, Pass pass) throws IOException {
    for (Reversal reversal : reversals) {
      try {
        if (!failures.containsKey(reversal.path())) {
          pass.apply(reversal, folder.root().resolve(reversal.path()));
        }
      } catch (IOException failure) {
        failures.put(reversal.path(), FileFaults.causeAndFile(failure));
        if (failure instanceof Blobs.Lost) {
          folder.distrust();
        }
      }
    }
  }

  /** A command may have made the path a hard link to another file, which must not be written. */
  private void noteSharing(Reversal reversal, Path file) throws IOException {
    if (reversal.origin() != Change.Origin.AGENT
        && reversal.now().is(Kind.FILE)
        && isUnix(file)
        && (Integer) Files.getAttribute(file, "unix:nlink") > 1) {
      detached.add(reversal.path());
    }
  }

  /** Removes what cannot simply be written over, if what takes its place is at hand. */
  private void clear(Reversal reversal, Path file) throws IOException {
    if (!reversal.now().is(Kind.ABSENT) && !staysInPlace(reversal)) {
      requireAsPlanned(reversal);
      if (reversal.target().is(Kind.FILE)) {
        folder.blobs().get(reversal.target().content());
      } else if (reversal.target().is(Kind.LINK)) {
        folder.blobs().getLink(reversal.target().content());
      }
      Files.delete(file);
    }
  }

  private boolean staysInPlace(Reversal reversal) {
    return reversal.now().is(reversal.target().kind())
        && !reversal.now().is(Kind.LINK)
        && !detached.contains(reversal.path());
  }

  private void requireAsPlanned(Reversal reversal) throws IOException {
    if (!folder.look(reversal.path()).equals(reversal.now())) {
      throw new IOException("it has changed again");
    }
  }

  private void make(Reversal reversal, Path file) throws IOException {
    State target = reversal.target();
    if (target.is(Kind.FILE)) {
      writeFile(reversal, file);
    } else if (target.is(Kind.LINK)) {
      Files.createSymbolicLink(inRealFolder(file), folder.blobs().getLink(target.content()));
    } else if (target.is(Kind.FOLDER) && !staysInPlace(reversal)) {
      // As private as it was, before anything is in it.
      setMode(Files.createDirectory(inRealFolder(file)), target.mode() | OWNER_ENTERS);
    }
  }

  private void writeFile(Reversal reversal, Path file) throws IOException {
    State target = reversal.target();
    byte[] bytes = folder.blobs().get(target.content());
    if (!staysInPlace(reversal)) {
      create(file, bytes);
    } else if (reversal.now().content().equals(target.content())) {
      requireAsPlanned(reversal);
    } else {
      requireAsPlanned(reversal);
      // Neither content is ever open to more people than its own mode says.
      setMode(file, (target.mode() & reversal.now().mode()) | OWNER_ONLY);
      try {
        AtomicFile.write(file, bytes);
      } catch (IOException failure) {
        setMode(file, reversal.now().mode());
        throw failure;
      }
    }
    setMode(file, target.mode());
  }

  /** Never replaces a file, and shows nobody else the bytes before they have their mode. */
  private static void create(Path file, byte[] bytes) throws IOException {
    Files.createFile(inRealFolder(file));
    try {
      setMode(file, OWNER_ONLY);
      Files.write(file, bytes);
    } catch (IOException failure) {
      Files.deleteIfExists(file);
      throw failure;
    }
  }

  /** Last, as the mode may forbid writing into it. */
  private void setFolderMode(Reversal reversal, Path file) throws IOException {
    if (reversal.target().is(Kind.FOLDER)) {
      setMode(file, reversal.target().mode());
    }
  }

  /** Makes the file's folders, and refuses to go through a link that has taken the place of one. */
  private static Path inRealFolder(Path file) throws IOException {
    Path parent = requireNonNull(file.getParent());
    if (Files.notExists(parent, LinkOption.NOFOLLOW_LINKS)) {
      Files.createDirectory(inRealFolder(parent));
    }
    if (!Files.isDirectory(parent) || !parent.toRealPath().equals(parent)) {
      throw new FileAlreadyExistsException(parent.toString());
    }
    return file;
  }

  private static void setMode(Path file, int mode) throws IOException {
    if (isUnix(file) && ((Integer) Files.getAttribute(file, "unix:mode") & 07777) != mode) {
      Files.setAttribute(file, "unix:mode", mode);
    }
  }
}
