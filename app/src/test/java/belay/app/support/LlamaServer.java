package belay.app.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import belay.core.model.Endpoint;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** llama.cpp's real server, with a tiny model that plays the slow build: see tiny_model.py. */
public final class LlamaServer implements AutoCloseable {
  private final Process process;
  private final String origin;

  private LlamaServer(Process process, String origin) {
    this.process = process;
    this.origin = origin;
  }

  /**
   * Skips the calling test unless BELAY_LLAMA_SERVER names the program or it is on the PATH.
   *
   * @param options for the server; they override the usual ones
   */
  public static LlamaServer start(Path scratch, String... options)
      throws IOException, InterruptedException {
    String program =
        Optional.ofNullable(System.getenv("BELAY_LLAMA_SERVER"))
            .or(LlamaServer::onPath)
            .orElseGet(
                () -> abort("No llama-server: put it on the PATH or in BELAY_LLAMA_SERVER."));
    int port = Ports.free();
    var command = new ArrayList<>(List.of(program, "-m", writeModel(scratch).toString()));
    command.addAll(List.of("--alias", "tiny", "--host", "127.0.0.1", "--port", "" + port));
    command.addAll(List.of("-c 32768 -np 1 -t 1 --poll 0 --offline --no-ui".split(" ")));
    command.addAll(List.of(options));
    Path log = scratch.resolve("llama-server.log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    var server = new LlamaServer(process, "http://127.0.0.1:" + port);
    try {
      await()
          .atMost(Duration.ofMinutes(1))
          .ignoreExceptions()
          .until(() -> !process.isAlive() || server.healthy());
      assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
      return server;
    } catch (RuntimeException | AssertionError e) {
      server.close();
      throw e;
    }
  }

  public String baseUrl() {
    return origin + "/v1";
  }

  public Endpoint endpoint() {
    return new Endpoint(Endpoint.Api.CHAT, baseUrl(), "tiny", "", null);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private boolean healthy() throws IOException {
    var health = (HttpURLConnection) URI.create(origin + "/health").toURL().openConnection();
    try {
      return health.getResponseCode() == 200;
    } finally {
      health.disconnect();
    }
  }

  private static Optional<String> onPath() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(
            folder ->
                Stream.of("llama-server", "llama-server.exe").map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .map(File::getPath)
        .findFirst();
  }

  private static Path writeModel(Path scratch) throws IOException, InterruptedException {
    Path script = scratch.resolve("tiny_model.py");
    try (InputStream source = LlamaServer.class.getResourceAsStream("tiny_model.py")) {
      Files.write(script, source.readAllBytes());
    }
    Path model = scratch.resolve("tiny.gguf");
    Process python =
        new ProcessBuilder("python3", script.toString(), model.toString())
            .redirectErrorStream(true)
            .start();
    String complaints = String.join("\n", python.inputReader().readAllLines());
    assertThat(python.waitFor()).as(complaints).isZero();
    return model;
  }
}
