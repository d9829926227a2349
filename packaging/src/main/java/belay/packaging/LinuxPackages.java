package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * The archive, and a .deb and an .rpm of one tree. Unlike those of jpackage, these own the command,
 * the desktop entry and the completions, run no script, and need nothing of the machine that built
 * them.
 */
record LinuxPackages(Build build) {
  private static final Map<String, String> COMPLETIONS =
      Map.of(
          "bash", "bash-completion/completions/belay",
          "fish", "fish/vendor_completions.d/belay.fish",
          "zsh", "zsh/vendor-completions/_belay");

  void make() throws IOException, InterruptedException {
    Path share = build.root().resolve("share");
    fill(share);
    Tools.execute("chmod", "-R", "u+w,go=rX", build.root());
    Path archive = build.installer("tar.gz");
    Tools.execute("tar", "--owner=0", "--group=0", "-czf", archive, "-C", build.dist(), "belay");

    Path tree = build.work().resolve("tree");
    Tools.execute("cp", "-a", build.root(), Tools.withFolder(tree.resolve("opt/belay")));
    Files.createSymbolicLink(
        Tools.withFolder(tree.resolve("usr/bin/belay")), Path.of("/opt/belay/bin/belay"));
    Files.move(tree.resolve("opt/belay/share"), tree.resolve("usr/share"));
    Tools.execute("chmod", "-R", "go=rX", tree);
    rpm(tree);
    deb(tree);
  }

  private void fill(Path share) throws IOException, InterruptedException {
    Tools.write(share.resolve("applications/belay.desktop"), template("belay.desktop"));
    for (var icon : Map.of("svg", "scalable", "png", "512x512").entrySet()) {
      String name = "icons/hicolor/%s/apps/belay.%s".formatted(icon.getValue(), icon.getKey());
      Files.copy(build.icon(icon.getKey()), Tools.withFolder(share.resolve(name)));
    }
    for (var shell : COMPLETIONS.entrySet()) {
      String script = Tools.execute(build.launcher(), "completion", shell.getKey());
      Tools.write(share.resolve(shell.getValue()), script);
    }
  }

  private void rpm(Path tree) throws IOException, InterruptedException {
    Path folder = build.work().resolve("rpm");
    Path spec = Tools.write(folder.resolve("belay.spec"), template("belay.spec"));
    String name = build.installer("rpm").getFileName().toString();
    Tools.execute(
        "rpmbuild",
        "-bb",
        "--define=tree " + tree,
        "--define=_topdir " + folder,
        "--define=_rpmdir " + build.dist(),
        "--define=_build_name_fmt " + name,
        spec);
  }

  private void deb(Path tree) throws IOException, InterruptedException {
    Files.copy(
        build.project().resolve("LICENSE"),
        Tools.withFolder(tree.resolve("usr/share/doc/belay/copyright")));
    String control =
        template("control")
            .replace("@ARCHITECTURE@", Tools.execute("dpkg", "--print-architecture").strip())
            .replace("@SIZE@", Tools.execute("du", "-sk", tree).split("\t")[0]);
    Tools.write(tree.resolve("DEBIAN/control"), control);
    Tools.execute("chmod", "-R", "go=rX", tree);
    Tools.execute(
        "dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, build.installer("deb"));
  }

  private String template(String name) throws IOException {
    return Tools.template(name, Map.of("VERSION", build.version(), "SUMMARY", Build.SUMMARY));
  }
}
