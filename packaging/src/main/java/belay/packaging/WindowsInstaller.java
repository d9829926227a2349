package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The .msi, which installs for one user and so needs no administrator. Making it takes WiX 3.
 *
 * @param identity the SHA-1 thumbprint of a certificate in the user's store
 */
record WindowsInstaller(Build build, Optional<String> identity) {
  /** Never to change: by it, a new version replaces the old. */
  private static final String UPGRADE_CODE = "5f0b6c1e-8a47-4d0c-9b53-2e7c41d9a6b8";

  /** Removal deletes this folder whole, and the usual one, Belay, holds the conversations. */
  private static final String FOLDER = "Programs\\Belay";

  void make() throws IOException, InterruptedException {
    sign(build.launcher());
    sign(build.root().resolve("belayw.exe"));
    Path resources = build.work().resolve("wix");
    Tools.write(resources.resolve("ui.wxf"), Tools.template("ui.wxf", Map.of()));

    var arguments = new ArrayList<>(List.of("--type", "msi", "--name", "Belay"));
    arguments.addAll(List.of("--app-image", build.root().toString(), "--vendor", "Belay"));
    arguments.addAll(List.of("--app-version", build.version(), "--description", Build.SUMMARY));
    arguments.addAll(List.of("--win-per-user-install", "--install-dir", FOLDER));
    arguments.addAll(List.of("--win-upgrade-uuid", UPGRADE_CODE));
    arguments.addAll(List.of("--resource-dir", resources.toString()));
    arguments.addAll(List.of("--dest", build.work().toString()));
    Tools.run("jpackage", arguments);
    Path made = build.work().resolve("Belay-" + build.version() + ".msi");
    sign(Files.move(made, build.installer("msi")));
  }

  private void sign(Path file) throws IOException, InterruptedException {
    if (identity.isPresent()) {
      Files.setAttribute(file, "dos:readonly", false);
      Tools.execute(
          "signtool",
          "sign",
          "/sha1",
          identity.get(),
          "/fd",
          "SHA256",
          "/tr",
          "http://timestamp.digicert.com",
          "/td",
          "SHA256",
          file);
    }
  }
}
