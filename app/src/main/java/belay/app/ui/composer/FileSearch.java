package belay.app.ui.composer;

import belay.app.ui.state.Watched;
import belay.app.ui.state.client.Client;
import belay.core.protocol.FileRequest;
import java.util.List;

/** One search for a project's files, as it is typed. One question is under way at a time. */
final class FileSearch extends Watched {
  private final Client client;
  private final String folder;
  private String letters;
  private List<String> paths = List.of();
  private String trouble = "";
  private boolean asking;
  private boolean outdated;
  private boolean scanning = true;

  /** Answers from the engine's last look at the folder, until a new one is done. */
  FileSearch(Client client, String folder, String letters) {
    this.client = client;
    this.folder = folder;
    this.letters = letters;
    client.ask(new FileRequest.ScanFiles(folder), _ -> scanned(), _ -> scanned());
    ask();
  }

  private void scanned() {
    scanning = false;
    ask();
  }

  void find(String typed) {
    if (!typed.equals(letters)) {
      letters = typed;
      ask();
    }
  }

  private void ask() {
    outdated = asking;
    if (!asking) {
      asking = true;
      client.ask(
          new FileRequest.FindFiles(folder, letters),
          found -> answered(found.paths(), ""),
          reason -> answered(List.of(), reason));
    }
  }

  private void answered(List<String> found, String reason) {
    asking = false;
    if (outdated) {
      ask();
    }
    paths = found;
    trouble = reason;
    changed();
  }

  /** Whether the paths answer what has been typed by now. */
  boolean isSettled() {
    return !asking && !(scanning && paths.isEmpty());
  }

  List<String> paths() {
    return paths;
  }

  /** What to say in place of any paths. */
  String remark() {
    if (!isSettled()) {
      return "Looking for files…";
    }
    return trouble.isEmpty() ? "No file of this project matches." : trouble;
  }
}
