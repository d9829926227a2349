package belay.app.settings;

import belay.app.settings.keychain.Keychain;
import belay.core.protocol.Refusal;
import belay.core.storage.JsonFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where Belay keeps its files. Whoever first writes to a folder creates it, for its owner alone.
 */
public record Home(Path config, Path data) {
  public static Home ofUser() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  public static Home under(Path folder) {
    return new Home(folder.resolve("config"), folder.resolve("data"));
  }

  static Home of(String system, Path account, Map<String, String> environment) {
    String chosen = environment.getOrDefault("BELAY_HOME", "");
    if (!chosen.isBlank()) {
      return under(Path.of(chosen).toAbsolutePath());
    }
    if (system.startsWith("Windows")) {
      Path roaming = folder(environment, "APPDATA").orElse(account.resolve("AppData/Roaming"));
      Path local = folder(environment, "LOCALAPPDATA").orElse(account.resolve("AppData/Local"));
      return new Home(roaming.resolve("Belay"), local.resolve("Belay/data"));
    }
    // Java takes the home from the account database, where other programs heed the variable.
    Path home = folder(environment, "HOME").orElse(account);
    if (system.startsWith("Mac")) {
      Path support = home.resolve("Library/Application Support/Belay");
      return new Home(support, support);
    }
    return new Home(
        xdg(environment, "XDG_CONFIG_HOME", home.resolve(".config")),
        xdg(environment, "XDG_DATA_HOME", home.resolve(".local/share")));
  }

  /** The first reading of a kind of file is the slow one, so another core does it meanwhile. */
  public void readAhead() {
    Runnable read =
        () -> {
          try {
            settings().read();
          } catch (Refusal _) {
            // Whoever needs the settings will say so.
          }
        };
    Thread.ofPlatform().daemon().name("belay-read-ahead").start(read);
  }

  public JsonFile<Settings> settings() {
    return new JsonFile<>(config.resolve("settings.json"), 1, Settings.class, Settings.DEFAULT);
  }

  public Path errorLog() {
    return data.resolve("errors.log");
  }

  public JsonFile<Preferences> preferences() {
    return new JsonFile<>(
        config.resolve("preferences.json"), 1, Preferences.class, Preferences.DEFAULT);
  }

  public Keys keys(Map<String, String> environment) {
    return keys(environment, Keychain.ofSystem(environment));
  }

  public Keys keys(Map<String, String> environment, Keychain keychain) {
    return new Keys(config.resolve("keys.json"), settings(), environment, keychain);
  }

  private static Path xdg(Map<String, String> environment, String variable, Path usual) {
    return folder(environment, variable).orElse(usual).resolve("belay");
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
  }
}
