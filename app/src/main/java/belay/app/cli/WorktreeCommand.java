package belay.app.cli;

import belay.app.settings.Home;
import belay.app.wiring.Backend;
import belay.core.protocol.Diff;
import belay.core.protocol.Words;
import belay.core.protocol.WorktreeRequest;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "worktree",
    header = "Bring back, remove or restore the worktree of a conversation.",
    customSynopsis = {
      "belay worktree diff ID",
      "       belay worktree bring-back [--keep-mine] ID",
      "       belay worktree remove [--discard] ID",
      "       belay worktree restore ID"
    },
    sortOptions = false)
final class WorktreeCommand implements Callable<Integer> {
  private final Home home;

  @Parameters(index = "0", paramLabel = "ACTION", hidden = true)
  private String action = "";

  @Parameters(
      index = "1",
      paramLabel = "ID",
      description = "The conversation, as its run named it.")
  private String id = "";

  @Option(names = "--keep-mine", description = "Leave files that clash, and bring back the rest.")
  private boolean keepMine;

  @Option(names = "--discard", description = "Remove it even if uncommitted work is lost.")
  private boolean discard;

  @Spec private CommandSpec spec = CommandSpec.create();

  WorktreeCommand(Home home) {
    this.home = home;
  }

  @Override
  public Integer call() {
    try (Backend backend = Backend.real(home)) {
      var client = new UnattendedClient(backend, _ -> {});
      switch (action) {
        case "diff" -> show(client, true);
        case "bring-back" -> {
          WorktreeRequest.Delivery preview = show(client, false);
          client.ask(new WorktreeRequest.BringBack(id, preview.id(), keepMine));
          say("Brought back " + Words.count(preview.total() - preview.clashes(), "file") + ".");
        }
        case "remove" -> {
          int commits = client.ask(new WorktreeRequest.PreviewRemoval(id)).commits();
          client.ask(new WorktreeRequest.RemoveWorktree(id, discard));
          say(
              "Removed the worktree."
                  + (commits == 0
                      ? ""
                      : " Its branch stays, with " + Words.count(commits, "commit") + "."));
        }
        case "restore" -> {
          client.ask(new WorktreeRequest.RestoreWorktree(id));
          say("Restored the worktree.");
        }
        default -> throw new WrongUsage("Give diff, bring-back, remove or restore.");
      }
    }
    return Exit.DONE;
  }

  private WorktreeRequest.Delivery show(UnattendedClient client, boolean lines) {
    WorktreeRequest.Delivery preview = client.ask(new WorktreeRequest.PreviewBringBack(id));
    for (WorktreeRequest.Incoming file : preview.files()) {
      String remark = file.remark().isEmpty() ? "" : " (" + file.remark() + ")";
      say("%-7s %s%s".formatted(file.verdict(), file.path(), remark));
      Diff diff = lines ? client.ask(new WorktreeRequest.ReadIncoming(id, file)).diff() : null;
      if (diff != null) {
        diff.rows().forEach(row -> say("  " + row.sign() + row.text()));
      }
    }
    if (preview.total() > preview.files().size()) {
      say("and " + (preview.total() - preview.files().size()) + " more");
    }
    preview.left().forEach(path -> say("left    " + path + " (cannot be brought back)"));
    return preview;
  }

  private void say(String line) {
    spec.commandLine().getOut().println(Printable.text(line));
  }
}
