package belay.core.mcp.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.McpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerFileTest {
  private static final String TWO =
      """
      {"mcpServers": {
        "db": {"command": "npx", "args": ["-y", "db server", 5432], "env": {"URL": "${DB:-x}"}},
        "web": {"type": "streamable-http", "url": "https://a.test/", "headers": {"X-Key": "${KEY}"}}
      }}
      """;

  private final List<String> problems = new ArrayList<>();
  @TempDir private Path folder;

  private List<Definition> read(String json) throws IOException {
    Files.writeString(folder.resolve(".mcp.json"), json);
    return ServerFile.ofProject(folder).read(problems::add);
  }

  private static List<String> shown(Definition server) {
    return server.status(McpServer.State.IDLE, List.of(), List.of(), "").details().stream()
        .map(detail -> detail.label() + " " + detail.value())
        .toList();
  }

  @Test
  void allThatAServerRunsOrSendsIsShown() throws IOException {
    List<Definition> servers = read(TWO);
    assertThat(shown(servers.getFirst()))
        .startsWith(
            "Runs npx -y \"db server\" 5432", "Sets URL=${DB:-x}", "Fills in your variables DB");
    assertThat(shown(servers.getLast()))
        .startsWith(
            "Connects to https://a.test/", "Sends X-Key: ${KEY}", "Fills in your variables KEY");
    assertThat(shown(read(TWO.replace("db server", "a\\nb\\u202e")).getFirst()))
        .contains("Runs npx -y \"a\\nb\\u202E\" 5432");
  }

  @Test
  void theFingerprintFollowsTheMeaningAndNotTheLayout() throws IOException {
    List<Definition> clean = read(TWO);
    assertThat(read("\uFEFF// ours\n".concat(TWO).replace("\n", "\r\n").replace("5432]", "5432,]")))
        .isEqualTo(clean);
    List<String> before = clean.stream().map(Definition::fingerprint).toList();
    for (String part : List.of("npx", "5432", "URL", "${DB:-x}", "a.test", "X-Key", "${KEY}")) {
      assertThat(read(TWO.replace(part, "7")))
          .hasSize(2)
          .map(Definition::fingerprint)
          .as(part)
          .isNotEqualTo(before);
    }
    assertThat(problems).isEmpty();
  }

  @Test
  void aBadEntryIsNamedAndSparesTheOthers() throws IOException {
    String bad =
        "\"a\": {}, \"b\": {\"command\": \"x\", \"args\": \"y\"}, \"c\": {\"type\": \"ws\"}, \"d\": 1, \"e\": {\"command\": \"x\", \"env\": {\"A\": null}}, \"db\":";
    assertThat(read(TWO.replace("\"db\":", bad))).hasSize(2);
    assertThat(problems)
        .hasSize(5)
        .allMatch(problem -> problem.contains(folder.resolve(".mcp.json").toString()));
    assertThat(String.join("\n", problems))
        .containsSubsequence(
            "\"command\" is missing",
            "\"args\" must be a list",
            "stdio, http or sse",
            "JSON object",
            "not text");
  }

  @Test
  void aBadFileIsNamedWithoutItsContent() throws IOException {
    for (String bad :
        List.of("{\n\"mcpServers\": hunter2}", "{\"servers\": {}}", "[]", " ".repeat(300_000))) {
      assertThat(read(bad)).isEmpty();
    }
    assertThat(read("")).isEmpty();
    assertThat(problems).hasSize(4).allMatch(problem -> problem.contains(".mcp.json"));
    assertThat(String.join("\n", problems))
        .containsSubsequence("at line 2", "mcpServers", "at most 250 kB")
        .doesNotContain("hunter2");
  }

  @Test
  void theFileIsLookedForUpToTheRootOfTheRepository() throws IOException {
    read(TWO);
    Path inner = Files.createDirectories(folder.resolve("a/b"));
    Files.createDirectory(folder.resolve(".git"));
    assertThat(ServerFile.ofProject(inner).read(problems::add)).hasSize(2);
    Files.createDirectory(folder.resolve("a/.git"));
    assertThat(ServerFile.ofProject(inner).read(problems::add)).isEmpty();
  }

  @Test
  void addingKeepsWhatIsThereAndNeverOverwritesABrokenFile() throws IOException {
    var own = new ServerFile(folder.resolve("mcp.json"), false);
    own.add(TWO.replace("${KEY}", "Bearer abcdefghijklmnop"));
    assertThatThrownBy(() -> own.add(TWO.replace("\"db\"", "\"new\"")))
        .hasMessageContaining("already have a server named web");
    own.remove("db");
    assertThat(own.read(problems::add))
        .flatMap(ServerFileTest::shown)
        .contains("Sends X-Key: \"Bearer …\"")
        .hasSize(3);
    Files.writeString(own.path(), "{oops");
    assertThatThrownBy(() -> own.add(TWO)).hasMessageContaining("not valid JSON");
    assertThat(own.path()).hasContent("{oops");
  }

  @Test
  void variablesAreFilledOnceAndSecretsToldFromPathsAndWords() {
    var written =
        new Target.Local(
            List.of(
                "${A}${B:-b}${EMPTY:-c}",
                "$A ${C}",
                "postgres://me:s3cret-word@host/db",
                "--api-key=${K}"),
            Map.of(
                "KEY_FILE",
                "/home/me/a-long-path",
                "PASSWORD",
                "postgres",
                "MODEL",
                "claude-sonnet-4-5-20250929",
                "AUTH_MODE",
                "development-mode",
                "X",
                "a1b2c3d4e5f6a7b8c9"),
            "");
    Expansion filled =
        Expansion.of(written, Map.of("A", "$1${B}", "EMPTY", "", "K", "abcdefghijklm"));
    assertThat(filled.target().texts()).startsWith("$1${B}b", "$A ${C}");
    var unclosed =
        new Target.Remote(
            "${a" + ":-".repeat(100_000) + "${" + "a:".repeat(100_000), Map.of(), false);
    assertThat(Expansion.of(unclosed, Map.of()).target()).isEqualTo(unclosed);
    assertThat(filled.unset()).containsExactly("C");
    assertThat(filled.secrets())
        .containsExactlyInAnyOrder("s3cret-word", "abcdefghijklm", "a1b2c3d4e5f6a7b8c9");
  }

  @Test
  void secretsAreFoundAmongArgumentsAndInAddresses() {
    String line =
        "run|--token|after-its-flag|--key|./keys/the-file.pem|--header|Authorization: Bearer in-a-header-1"
            + "|--header|X-Api-Key: in-another-one|https://a.test/s/Zk39dKw02mfXq81LpA7v/mcp"
            + "|git+https://a.test/r@9f7b633953f233ec3836fe458296d3d421d87b30|/tmp/Zk39dKw02mfXq81LpA8w";
    var written = new Target.Local(List.of(line.split("\\|")), Map.of(), "");
    assertThat(Expansion.of(written, Map.of()).secrets())
        .containsExactly(
            "Zk39dKw02mfXq81LpA7v", "in-another-one", "after-its-flag", "in-a-header-1");
  }
}
