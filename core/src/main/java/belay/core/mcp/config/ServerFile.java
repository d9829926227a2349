package belay.core.mcp.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.core.files.FilePaths;
import belay.core.git.Repository;
import belay.core.protocol.McpServer;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import belay.core.storage.FileFaults;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A file in the format of Claude Code's {@code .mcp.json}. No message quotes a value from it. */
public record ServerFile(Path path, boolean ofProject) {
  private static final String NAME = ".mcp.json";
  private static final String SERVERS = "mcpServers";
  private static final int MOST_BYTES = 250_000;
  private static final int MOST_SERVERS = 64;

  /** Made only once there is a file to read. */
  private static final class Lenient {
    static final JsonMapper JSON =
        JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
  }

  /** The one in Belay's config folder. */
  public static ServerFile ofUser(Path config) {
    return new ServerFile(config.resolve("mcp.json"), false);
  }

  /** The nearest one, from the folder up to the root of its repository. */
  public static ServerFile ofProject(Path folder) {
    Path top = Repository.topOf(folder).orElse(folder);
    Optional<Path> nearest =
        FilePaths.upFrom(folder)
            .takeWhile(above -> above.startsWith(top))
            .map(above -> above.resolve(NAME))
            .filter(Files::exists)
            .findFirst();
    return new ServerFile(nearest.orElse(folder.resolve(NAME)), true);
  }

  /** The entries that can be used. Each fault, of the file or of an entry, is one problem. */
  public List<Definition> read(Consumer<String> problems) {
    if (!Files.exists(path)) {
      return List.of();
    }
    try {
      return definitions(load(), path.toString(), problems);
    } catch (Refusal broken) {
      problems.accept(String.valueOf(broken.getMessage()));
      return List.of();
    }
  }

  /** Refused, with nothing added, unless every entry of the text can be used and is new. */
  public void add(String json) {
    ObjectNode given = parse(json.getBytes(UTF_8), "the text");
    Consumer<String> refuse =
        problem -> {
          throw new Refusal(problem);
        };
    if (definitions(given, "the text", refuse).isEmpty()) {
      throw new Refusal("The text defines no server.");
    }
    change(
        servers -> {
          for (var entry : given.path(SERVERS).properties()) {
            if (servers.putIfAbsent(entry.getKey(), entry.getValue()) != null) {
              throw new Refusal("You already have a server named " + entry.getKey() + ".");
            }
          }
        });
  }

  public void remove(String name) {
    change(servers -> servers.remove(name));
  }

  private void change(Consumer<ObjectNode> change) {
    ObjectNode root = Files.exists(path) ? load() : Lenient.JSON.createObjectNode();
    change.accept(root.withObjectProperty(SERVERS));
    try {
      PrivateFiles.replace(path, (root.toPrettyString() + System.lineSeparator()).getBytes(UTF_8));
    } catch (IOException failure) {
      throw new Refusal("Cannot write " + path + ": " + FileFaults.cause(failure) + ".", failure);
    }
  }

  private ObjectNode load() {
    try {
      if (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES) {
        throw broken(path.toString(), "it must be a file of at most " + Words.size(MOST_BYTES));
      }
      return parse(Files.readAllBytes(path), path.toString());
    } catch (IOException failure) {
      throw new Refusal("Cannot read " + path + ": " + FileFaults.cause(failure) + ".", failure);
    }
  }

  private static ObjectNode parse(byte[] bytes, String source) {
    JsonNode tree;
    try {
      tree = Lenient.JSON.readTree(bytes);
    } catch (JacksonException fault) {
      var where = fault.getLocation();
      throw broken(
          source, "it is not valid JSON" + (where == null ? "" : " at line " + where.getLineNr()));
    }
    if (tree.isMissingNode()) {
      return Lenient.JSON.createObjectNode();
    }
    if (!(tree instanceof ObjectNode root) || !(root.isEmpty() || root.path(SERVERS).isObject())) {
      throw broken(source, "the servers must be in an object named \"" + SERVERS + "\"");
    }
    if (root.path(SERVERS).size() > MOST_SERVERS) {
      throw broken(source, "it has more than " + MOST_SERVERS + " servers");
    }
    return root;
  }

  private List<Definition> definitions(ObjectNode root, String source, Consumer<String> problems) {
    List<Definition> all = new ArrayList<>();
    for (var named : root.path(SERVERS).properties()) {
      var id = new McpServer.Id(named.getKey(), ofProject);
      var entry = new Entry(named.getValue());
      try {
        if (!id.name().matches("(?=.*\\S)[^\\p{C}\\p{Zl}\\p{Zp}]{1,100}")) {
          throw new IllegalArgumentException("its name must be 1 to 100 visible characters");
        }
        all.add(new Definition(id, path, entry.target(), entry.isDisabled()));
      } catch (IllegalArgumentException fault) {
        problems.accept(
            "Cannot use the server \"%s\" in %s: %s."
                .formatted(Words.headline(id.name(), 60), source, fault.getMessage()));
      }
    }
    return all;
  }

  private static Refusal broken(String source, String cause) {
    return new Refusal("Cannot use " + source + ": " + cause + ".");
  }
}
