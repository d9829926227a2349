package belay.app.demo;

import static java.util.Objects.requireNonNull;

import belay.core.model.Endpoint;
import belay.core.model.Model;
import belay.core.protocol.Refusal;
import belay.core.storage.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** The scratch folders of one tour. Close its engine first: closing this deletes them. */
public final class Demo implements AutoCloseable {
  /** Only a name to show: the scripted model connects to nothing. */
  public static final Endpoint ENDPOINT =
      new Endpoint(Endpoint.Api.CHAT, "demo", "Scripted demo", "", null);

  /** A fitting first message. Any other starts the tour too. */
  public static final String OPENING =
      "Fix the typo on the home page, build the site and serve it.";

  private final Path root;

  private Demo(Path root) {
    this.root = root;
  }

  public static Demo create() {
    try {
      var demo = new Demo(Files.createTempDirectory("belay-demo").toRealPath());
      demo.fillProject();
      return demo;
    } catch (IOException e) {
      throw new Refusal(
          "Cannot create the demo's scratch project: " + FileFaults.causeAndFile(e) + ".", e);
    }
  }

  public Path project() {
    return root.resolve("crag-notes");
  }

  /** For the engine, so that the tour leaves nothing among the user's conversations. */
  public Path data() {
    return root.resolve("data");
  }

  public Model model() {
    return new ScriptedModel(Duration.ofMillis(35));
  }

  @Override
  public void close() {
    try (var tree = Files.walk(root)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void fillProject() throws IOException {
    Files.createDirectory(project());
    for (String name : List.of("index.html", "build.sh", "serve.sh")) {
      try (InputStream content = requireNonNull(Demo.class.getResourceAsStream(name))) {
        Files.copy(content, project().resolve(name));
      }
    }
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Files.writeString(project().resolve(".runtime"), java.toString());
  }
}
