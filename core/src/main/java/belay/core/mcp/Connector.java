package belay.core.mcp;

import belay.core.job.Commands;
import belay.core.mcp.config.Definition;
import belay.core.mcp.config.Expansion;
import belay.core.mcp.config.Target;
import belay.core.mcp.wire.Fault;
import belay.core.mcp.wire.Link;
import belay.core.model.Web;
import belay.core.process.Output;
import belay.core.process.Program;
import belay.core.secret.Secrets;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a definition into a link, with the user's variables and without Belay's keys. */
public record Connector(Commands commands, Secrets secrets, Optional<Web> web) {
  /** Blocks until the login shell has answered. */
  Link open(Definition server, Path folder, Output log, Consumer<String> notes) throws Fault {
    Path project = server.id().ofProject() ? server.file().resolveSibling("") : folder;
    Map<String, String> variables = commands.variablesWithoutKeys();
    variables.put("CLAUDE_PROJECT_DIR", project.toString());
    Expansion filled = Expansion.of(server.target(), variables);
    if (filled.target().texts().stream().anyMatch(text -> secrets.isKey("", text))) {
      throw new Fault("its entry holds a model provider's key, which Belay gives to no server");
    }
    filled.secrets().forEach(secrets::conceal);
    for (String name : filled.unset()) {
      boolean key = secrets.isKey(name, commands.variables().getOrDefault(name, ""));
      notes.accept(
          key
              ? name + " is for a model provider's key, which Belay gives to no server."
              : "The variable " + name + " is not set, so ${" + name + "} was left as it is.");
    }
    return switch (filled.target()) {
      case Target.Remote remote -> Link.to(remote, route(remote), folder, log);
      case Target.Local local -> {
        try {
          yield Link.to(commands.start(program(server, local, project, variables)), folder, log);
        } catch (IOException | InvalidPathException failure) {
          throw new Fault("it could not start: " + failure.getMessage());
        }
      }
    };
  }

  private static Program program(
      Definition server, Target.Local filled, Path project, Map<String, String> variables)
      throws IOException {
    Map<String, String> environment = new HashMap<>(variables);
    environment.putAll(filled.named());
    Optional<Path> shelter = server.shelter();
    if (shelter.isEmpty()) {
      return new Program(filled.words(), project.resolve(filled.folder()), environment);
    }
    List<String> words =
        filled.words().stream().map(word -> word.equals(".") ? project.toString() : word).toList();
    return new Program(words, PrivateFiles.createFolder(shelter.get()), environment);
  }

  private Web.Route route(Target.Remote server) throws Fault {
    try {
      return web.isPresent() ? web.get().route(server.url()) : Web.Route.USUAL;
    } catch (IOException failure) {
      throw new Fault(String.valueOf(failure.getMessage()));
    }
  }
}
