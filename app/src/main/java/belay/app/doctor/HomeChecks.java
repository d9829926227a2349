package belay.app.doctor;

import belay.app.settings.Home;
import belay.app.settings.Key;
import belay.app.settings.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Checks the keychain, and the folders and files that Belay keeps. */
public record HomeChecks(Home home, Keys keys) {
  private static final long ROOM = 100 << 20;
  private static final String ELSEWHERE = "or set BELAY_HOME to another folder.";

  public List<Check> all() {
    return List.of(
        new Check("Keychain", this::keychain, "Unlock the keychain, or restart its service."),
        onDisk("Settings", this::settings),
        onDisk("Data", () -> folder(home.data())));
  }

  private static Check onDisk(String subject, Callable<Finding> probe) {
    return new Check(subject, probe, "Check the disk that the folder is on, " + ELSEWHERE);
  }

  private Finding keychain() {
    if (keys.hasKeychain()) {
      return Finding.ok("It can keep keys.");
    }
    String remedy = "On Linux, install libsecret and log in to a desktop with a keyring.";
    return keys.all().containsValue(new Key.InKeychain())
        ? Finding.fault("A key is in the keychain, which cannot be reached. " + remedy)
        : Finding.warning("There is none, so keys are kept in a file or a variable. " + remedy);
  }

  private Finding settings() throws IOException {
    home.settings().read();
    home.preferences().read();
    keys.all();
    return folder(home.config());
  }

  /** A folder that is missing will be made in the nearest one above it. */
  private static Finding folder(Path folder) throws IOException {
    Path nearest =
        Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
            .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
            .findFirst()
            .orElse(folder);
    if (!Files.isDirectory(nearest)) {
      return Finding.fault(nearest + " is not a folder. Move it away, " + ELSEWHERE);
    }
    if (!Files.isWritable(nearest)) {
      return Finding.fault("Cannot write to " + nearest + ". Make it writable, " + ELSEWHERE);
    }
    if (nearest.toFile().getUsableSpace() < ROOM) {
      return Finding.warning("The disk of " + folder + " is nearly full. Make room, " + ELSEWHERE);
    }
    if (Files.exists(folder) && isOpenToOthers(folder)) {
      return Finding.warning("Other users can look into " + folder + ". Run chmod 700 on it.");
    }
    return Finding.ok(folder.toString());
  }

  private static boolean isOpenToOthers(Path folder) throws IOException {
    var view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    return view != null
        && !PosixFilePermissions.toString(view.readAttributes().permissions()).endsWith("------");
  }
}
