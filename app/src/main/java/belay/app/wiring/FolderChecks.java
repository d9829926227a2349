package belay.app.wiring;

import belay.app.doctor.Check;
import belay.app.doctor.Finding;
import belay.app.settings.Home;
import belay.core.guidance.Sources;
import belay.core.guidance.Survey;
import belay.core.mcp.config.ServerFile;
import belay.core.permission.RuleBook;
import belay.core.protocol.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks the files that a conversation in a folder would read. It starts no server. */
public record FolderChecks(Home home, Path folder) {
  private static final String SILENT = "Look for a link to a drive that does not answer.";

  public List<Check> all() {
    return List.of(
        new Check("Instructions", () -> judge(Survey.ofInstructions(sources()), "file"), SILENT),
        new Check("Skills", () -> judge(Survey.ofSkills(sources()), "skill"), SILENT),
        new Check("MCP", this::servers, SILENT),
        new Check("Rules", this::rules, SILENT));
  }

  private Sources sources() {
    return new Sources(folder, home.config().toAbsolutePath(), Backend.userEnvironment());
  }

  private Finding servers() {
    List<String> problems = new ArrayList<>();
    List<String> names =
        Stream.of(ServerFile.ofProject(folder), ServerFile.ofUser(home.config()))
            .flatMap(file -> file.read(problems::add).stream())
            .map(server -> server.id().name())
            .toList();
    return judge(new Survey(names, problems), "server");
  }

  private Finding rules() {
    int count = RuleBook.ofUser(home.data()).all().values().stream().mapToInt(List::size).sum();
    return Finding.ok(Words.count(count, "saved rule") + " in all projects");
  }

  private static Finding judge(Survey survey, String noun) {
    if (!survey.problems().isEmpty()) {
      return Finding.warning(String.join("\n", survey.problems()));
    }
    return Finding.ok(
        survey.names().isEmpty()
            ? "None for this folder."
            : Words.count(survey.names().size(), noun)
                + ": "
                + Words.headline(String.join(", ", survey.names()), 100));
  }
}
