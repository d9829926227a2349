package belay.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.model.Endpoint;
import belay.core.model.Prices;
import belay.core.model.Tuning;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final Provider LOCAL = new Provider(Endpoint.Api.CHAT, "http://localhost/v1", "m");

  @TempDir Path folder;
  private Home home;

  @BeforeEach
  void makeHome() {
    home = Home.under(folder);
  }

  @Test
  void startsWithSafeDefaultsAndKeepsChanges() {
    assertThat(home.settings().read())
        .isEqualTo(new Settings(null, List.of(), null, 6, Mode.AUTO, 32));
    home.settings().update(settings -> settings.withProvider(LOCAL).withMode(Mode.PLAN));
    assertThat(home.settings().read())
        .isEqualTo(new Settings(LOCAL, List.of(), null, 6, Mode.PLAN, 32));
    assertThat(home.config().toFile().list()).containsExactly("settings.json");
  }

  @Test
  void readsTheFirstFormatAsAnEditorSavesIt() throws IOException {
    write(
        "settings.json",
        """
        \uFEFF{"format": 1, "mode": "Full",\r
        \r
         "provider": {"api": "chat", "base_url": "http://localhost/v1/ ", "model": "m"}}\r
        """);
    assertThat(home.settings().read())
        .isEqualTo(Settings.DEFAULT.withProvider(LOCAL).withMode(Mode.FULL));
  }

  @Test
  void findsAKeyWhoseUrlWasWrittenWithASlash() throws IOException {
    write(
        "keys.json",
        "{\"keys\": {\"http://localhost/v1/\": {\"type\": \"Saved\", \"secret\": \"s\"}}}");
    assertThat(home.keys(Map.of()).endpoint(LOCAL).key()).isEqualTo("s");
  }

  @Test
  void knowsTheSecretHeadersOfAModelThatIsNotInUse() {
    var headers = Map.of("Authorization", "Bearer gateway", "X-Team", "blue");
    Provider gated = LOCAL.sibling("other").with(Endpoint.Api.CHAT, null, headers);
    home.settings().update(settings -> settings.withProvider(gated).withProvider(LOCAL));
    assertThat(home.keys(Map.of()).exposed()).containsExactly("gateway");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"mode":                      | not valid JSON at line 1
          []                            | not a JSON object
          {"format": 2}                 | newer Belay
          {"mode": "yolo"}              | "mode" has a value
          {"mode": null}                | "mode" must be
          {"max_jobs": 0}               | at least 1
          {"maxjobs": 3}                | "maxjobs" is not a setting
          {"provider": {"api": "chat"}} | no "base_url"
          {"provider": {"prices": {"input": 1}}} | no "output"
          {"provider": {"api": "chat", "base_url": "u", "model": " "}} | "model" is empty
          {"others": [null]}            | a list of providers
          {"retries": 1.5}              | "retries" has a value
          {"retries": -1}               | at least 0
          {"fallback": {"base_url": "u", "model": "m"}} | must name a model that is set up
          """)
  void namesTheFaultAndLeavesTheFileAlone(String content, String cause) throws IOException {
    Path file = write("settings.json", content);
    assertThatThrownBy(() -> home.settings().update(settings -> settings.withMaxJobs(3)))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(file.toString(), cause);
    assertThat(file).hasContent(content);
  }

  @Test
  void readsAllThatAProviderMayHave() throws IOException {
    write(
        "settings.json",
        """
        {"provider": {"api": "responses", "base_url": "u", "model": "m", "effort": "low", "context_window": 9,
          "headers": {"A": "b"}, "max_output": 8, "patience_seconds": 7, "prices": {"input": 1, "output": 2.5}}}
        """);
    var tuning =
        new Tuning(
            Map.of("A", "b"),
            Tuning.Effort.LOW,
            8,
            Duration.ofSeconds(7),
            new Prices(1.0, 2.5, null, null));

    assertThat(home.settings().update(it -> it.withMaxJobs(3))).isEqualTo(home.settings().read());
    assertThat(home.settings().read().provider().endpoint(""))
        .isEqualTo(new Endpoint(Endpoint.Api.RESPONSES, "u", "m", "", 9).with(tuning));
  }

  @Test
  void givesAKeyOnlyToItsBaseUrl() {
    Keys keys = home.keys(Map.of());
    keys.save("http://localhost/v1/", new Key.Saved("sk-secret"));
    assertThat(keys.endpoint(LOCAL).key()).isEqualTo("sk-secret");
    assertThat(keys.find("http://localhost:81/v1")).isEmpty();
    keys.forget(LOCAL.baseUrl());
    assertThat(keys.endpoint(LOCAL).key()).isEmpty();
  }

  @Test
  void takesAKeyFromItsVariableAndKeepsThatFromCommands() {
    Keys keys = home.keys(Map.of("MINE", "sk-secret", "PATH", "/bin"));
    keys.save(LOCAL.baseUrl(), new Key.Variable("MINE"));
    assertThat(keys.endpoint(LOCAL).key()).isEqualTo("sk-secret");
    assertThat(keys.variables()).containsExactly("MINE");
    assertThat(keys.exposed()).containsExactly("sk-secret");
    assertThatThrownBy(() -> home.keys(Map.of()).endpoint(LOCAL)).hasMessageContaining("MINE");
  }

  @Test
  void quotesNothingFromABrokenKeyFile() throws IOException {
    write("keys.json", "{\"keys\": sksecret}");
    assertThatThrownBy(() -> home.keys(Map.of()).endpoint(LOCAL))
        .hasMessageNotContaining("sksecret")
        .hasNoCause();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsFilesFromOtherUsers() throws IOException {
    home.keys(Map.of()).save(LOCAL.baseUrl(), new Key.Saved("sk-secret"));
    assertThat(Files.getPosixFilePermissions(home.config()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(Files.getPosixFilePermissions(home.config().resolve("keys.json")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void findsTheFoldersOfEachSystem() {
    String other = folder.resolve("other").toString();
    assertThat(Home.of("Linux", folder, Map.of("XDG_DATA_HOME", other, "XDG_CONFIG_HOME", "here")))
        .isEqualTo(new Home(folder.resolve(".config/belay"), Path.of(other, "belay")));
    assertThat(Home.of("Mac OS X", folder, Map.of("HOME", other)).config())
        .isEqualTo(Path.of(other, "Library/Application Support/Belay"));
    assertThat(Home.of("Windows 11", folder, Map.of("APPDATA", other)).config())
        .isEqualTo(Path.of(other, "Belay"));
    assertThat(Home.of("Linux", folder, Map.of("BELAY_HOME", other)))
        .isEqualTo(Home.under(Path.of(other)));
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(Files.createDirectories(home.config()).resolve(name), content);
  }
}
