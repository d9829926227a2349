package belay.core.permission;

import belay.core.files.FilePaths;
import belay.core.files.SmallFiles;
import belay.core.files.UserHome;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the user's things are at one moment, by the variables that commands get. */
final class Places {
  /** What tools keep keys, tokens and cookies in. */
  private static final List<String> CREDENTIALS =
      List.of(
          "~/.ssh",
          "~/.gnupg",
          "$GNUPGHOME",
          "~/.aws",
          "~/.azure",
          "~/.kube",
          "~/.docker",
          "~/.netrc",
          "~/_netrc",
          "~/.pgpass",
          "~/.pypirc",
          "~/.git-credentials",
          "~/.password-store",
          "~/.vault-token",
          "~/.Xauthority",
          "$XAUTHORITY",
          "$XDG_RUNTIME_DIR",
          "$SSH_AUTH_SOCK",
          "~/.bash_history",
          "~/.zsh_history",
          "~/.gem/credentials",
          "~/.terraform.d/credentials.tfrc.json",
          "~/.claude/.credentials.json",
          "~/.codex/auth.json",
          "$XDG_DATA_HOME/opencode/auth.json",
          "$XDG_CACHE_HOME/huggingface/token",
          "$CARGO_HOME/credentials",
          "$CARGO_HOME/credentials.toml",
          "$XDG_CONFIG_HOME/git/credentials",
          "$XDG_CONFIG_HOME/gh",
          "$XDG_CONFIG_HOME/glab-cli",
          "$XDG_CONFIG_HOME/gcloud",
          "$XDG_CONFIG_HOME/op",
          "$XDG_CONFIG_HOME/containers/auth.json",
          "$XDG_CONFIG_HOME/google-chrome",
          "$XDG_CONFIG_HOME/chromium",
          "$XDG_CONFIG_HOME/BraveSoftware",
          "$XDG_CONFIG_HOME/mozilla",
          "~/.mozilla",
          "$XDG_DATA_HOME/keyrings",
          "$XDG_DATA_HOME/kwalletd",
          "~/Library/Keychains",
          "~/Library/Cookies",
          "~/Library/Application Support/Google/Chrome",
          "~/Library/Application Support/Firefox");

  /** This also names mirrors, which builds need, so it is hidden only if it holds a credential. */
  private static final String NPM_SETTINGS = "~/.npmrc";

  private static final Pattern NPM_CREDENTIAL =
      Pattern.compile("_(authToken|auth|password)\\s*=\\s*+(?!\\$\\{)");

  private static final Map<String, String> DEFAULTS =
      Map.of(
          "XDG_CONFIG_HOME", "~/.config",
          "XDG_DATA_HOME", "~/.local/share",
          "XDG_CACHE_HOME", "~/.cache",
          "CARGO_HOME", "~/.cargo",
          "GRADLE_USER_HOME", "~/.gradle",
          "GOPATH", "~/go",
          "npm_config_cache", "~/.npm");

  private final Map<String, String> variables;
  private final Path home;
  private final Map<String, Path> values = new HashMap<>();

  Places(Map<String, String> variables) {
    this.variables = variables;
    home = FilePaths.real(UserHome.of(variables));
  }

  Path home() {
    return home;
  }

  List<Path> credentials() {
    var npm =
        expand(NPM_SETTINGS).filter(file -> NPM_CREDENTIAL.matcher(SmallFiles.text(file)).find());
    return Stream.concat(CREDENTIALS.stream().flatMap(this::expand), npm).toList();
  }

  List<Path> temporary() {
    return Stream.of("/tmp", "/var/tmp", "$TMPDIR").flatMap(this::expand).toList();
  }

  /** The real path of {@code ~/name}, {@code $VARIABLE/name} or an absolute one, if it has one. */
  Stream<Path> expand(String pattern) {
    return named(pattern).map(FilePaths::real).stream();
  }

  private Optional<Path> named(String pattern) {
    String[] parts = pattern.split("/", 2);
    Optional<Path> base =
        parts[0].startsWith("$")
            ? valueOf(parts[0].substring(1))
            : Optional.of(parts[0].equals("~") ? home : Path.of("/"));
    return parts.length == 1 ? base : base.map(folder -> folder.resolve(parts[1]));
  }

  private Optional<Path> valueOf(String name) {
    Optional<Path> value =
        Optional.ofNullable(values.get(name))
            .or(
                () ->
                    variable(name)
                        .or(() -> Optional.ofNullable(DEFAULTS.get(name)).flatMap(this::named))
                        .map(FilePaths::real));
    value.ifPresent(path -> values.put(name, path));
    return value;
  }

  private Optional<Path> variable(String name) {
    return Optional.ofNullable(variables.get(name))
        .map(File::new)
        .filter(File::isAbsolute)
        .map(File::toPath);
  }
}
