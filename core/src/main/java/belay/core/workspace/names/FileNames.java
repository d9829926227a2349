package belay.core.workspace.names;

import belay.core.model.Cancellation;
import belay.core.protocol.FileRequest;
import belay.core.protocol.Refusal;
import belay.core.protocol.Reply;
import belay.core.workspace.Workspace;
import belay.core.workspace.walk.Visitor;
import belay.core.workspace.walk.Walker;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.TreeSet;
import java.util.concurrent.LinkedBlockingQueue;

/** The paths of the project that was asked about last. */
public final class FileNames {
  private static final int MATCHES = 50;

  /** A home folder may hold millions. */
  private static final int MOST_PATHS = 500_000;

  private record Listing(String folder, List<Candidate> all) {}

  private record Match(int cost, String path) {}

  private volatile Listing last = new Listing("", List.of());

  public Reply answer(FileRequest<?> request) {
    return switch (request) {
      case FileRequest.ScanFiles(String folder) -> {
        scanUnlessRenewed(folder, last);
        yield new Reply.Done();
      }
      case FileRequest.FindFiles(String folder, String letters) -> {
        Listing seen = last;
        Listing listing = seen.folder().equals(folder) ? seen : scanUnlessRenewed(folder, seen);
        yield new FileRequest.Paths(best(listing.all(), letters));
      }
    };
  }

  static List<String> best(List<Candidate> all, String typed) {
    String letters = typed.toLowerCase(Locale.ROOT).replace('\\', '/');
    var best = new TreeSet<>(Comparator.comparingInt(Match::cost).thenComparing(Match::path));
    int worst = Candidate.NO_MATCH - 1;
    for (Candidate candidate : all) {
      int cost = candidate.cost(letters);
      if (cost <= worst) {
        best.add(new Match(cost, candidate.path()));
        worst = best.size() > MATCHES ? best.removeLast().cost() : worst;
      }
    }
    return best.stream().map(Match::path).toList();
  }

  /** Those who ask during a scan share its result. */
  private synchronized Listing scanUnlessRenewed(String folder, Listing seen) {
    if (last.equals(seen) || !last.folder().equals(folder)) {
      try {
        last = new Listing(folder, scan(new Workspace(Path.of(folder).toRealPath())));
      } catch (IOException failure) {
        throw new Refusal("Could not list the files in " + folder + ".", failure);
      }
    }
    return last;
  }

  private static List<Candidate> scan(Workspace workspace) throws IOException {
    Queue<Candidate> found = new LinkedBlockingQueue<>(MOST_PATHS);
    var visitor =
        new Visitor() {
          @Override
          public void file(Path path, BasicFileAttributes attributes) {
            found.offer(Candidate.of(workspace.name(path)));
          }

          @Override
          public boolean enters(Path folder) {
            return found.offer(Candidate.of(workspace.name(folder) + "/"));
          }
        };
    new Walker(workspace.root()).walk(workspace.root(), new Cancellation(), visitor);
    return List.copyOf(found);
  }
}
