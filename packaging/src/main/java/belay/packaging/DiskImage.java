package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The .dmg of macOS: the bundle beside a link to Applications.
 *
 * @param identity the name of a Developer ID Application certificate in the keychain
 */
record DiskImage(Build build, Optional<String> identity) {
  /** Gives the bundle its true version, and renews the signature without which it cannot start. */
  static void seal(Build build) throws IOException, InterruptedException {
    Path list = build.root().resolve("Contents/Info.plist");
    Tools.execute(
        "plutil", "-replace", "CFBundleShortVersionString", "-string", build.version(), list);
    Tools.execute("codesign", "--force", "--sign", "-", build.root());
  }

  void make() throws IOException, InterruptedException {
    if (identity.isPresent()) {
      // This signs every library too, with the entitlements that a JVM needs.
      Tools.run(
          "jpackage",
          List.of(
              "--type",
              "app-image",
              "--app-image",
              build.root().toString(),
              "--mac-sign",
              "--mac-app-image-sign-identity",
              identity.get()));
    }
    Path volume = Files.createDirectories(build.work().resolve("volume"));
    Tools.execute("ditto", build.root(), volume.resolve("Belay.app"));
    Files.createSymbolicLink(volume.resolve("Applications"), Path.of("/Applications"));
    Path dmg = build.installer("dmg");
    Tools.execute(
        "hdiutil", "create", "-volname", "Belay", "-format", "ULMO", "-srcfolder", volume, dmg);
    if (identity.isPresent()) {
      Tools.execute("codesign", "--timestamp", "--sign", identity.get(), dmg);
    }
  }
}
