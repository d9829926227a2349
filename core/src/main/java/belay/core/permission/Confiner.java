package belay.core.permission;

import belay.core.process.Command;
import belay.core.process.Launcher;
import belay.core.process.ProcessTree;
import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps one conversation's commands within what they were allowed. */
public final class Confiner {
  private final Path project;
  private final Authority authority;
  private final Set<GitFolders> exposed = ConcurrentHashMap.newKeySet();

  public Confiner(Path project, Authority authority) {
    this.project = project;
    this.authority = authority;
  }

  /** Starts a command where its permission put it. */
  public ProcessTree start(Launcher launcher, Command command, JobSpec spec) throws IOException {
    if (spec.confinement() == Confinement.NONE) {
      return launcher.start(command);
    }
    List<GitFolders> repositories = GitFolders.around(project, spec);
    repositories.stream()
        .filter(_ -> spec.confinement() != Confinement.READ_ONLY)
        .forEach(GitFolders::prepare);
    exposed.addAll(repositories);
    return authority
        .sandbox()
        .start(launcher, command, authority.territory(project).boundary(spec, repositories));
  }

  /** For when a job has ended. */
  public void inspectRepositories() {
    exposed.forEach(GitFolders::removeRedirection);
  }
}
