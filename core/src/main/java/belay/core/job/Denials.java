package belay.core.job;

import belay.core.protocol.Confinement;
import belay.core.protocol.JobSpec;
import belay.core.shell.Invocations;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a model when a result looks like the sandbox's doing, which no program's message says. */
final class Denials {
  /** These are seldom in honest output, so they count also if the command went on to succeed. */
  private static final Pattern SURELY_FILES =
      Pattern.compile("(?m): (Read-only file system|Device or resource busy|Permission denied)$");

  private static final Pattern FILES =
      Pattern.compile(
          "(?i)read-only file system|permission denied|operation not permitted|resource busy|(unable to|cannot|could not) (create|write)|EROFS|EACCES|EPERM|no new privileges|sandbox could not be finished|docker daemon|connect to (the )?bus");
  private static final Pattern NETWORK =
      Pattern.compile(
          "(?i)resolve host|name resolution|unknown ?host|nodename nor|network is unreachable|connection refused|(failed to|could ?n.t) connect|ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ENETUNREACH");
  private static final Set<String> FETCHERS = Set.of("curl", "wget", "nc");
  private static final Set<String> PROCESS_TOOLS =
      Set.of("ps", "pgrep", "pkill", "kill", "killall", "lsof", "fuser");
  private static final String WAY_OUT =
      " If it is needed, run it again with unsandboxed set to your reason; the user will be asked.";

  private Denials() {}

  /** Empty if there is nothing to explain. */
  static String explain(JobSpec spec, boolean failed, String output) {
    if (spec.confinement() == Confinement.NONE) {
      return "";
    }
    Set<String> programs =
        Invocations.in(spec.command())
            .map(words -> Invocations.name(words.getFirst()))
            .collect(Collectors.toSet());
    boolean files = (failed ? FILES : SURELY_FILES).matcher(output).find();
    boolean network =
        spec.confinement().isOffline()
            && (NETWORK.matcher(output).find()
                || (failed && !Collections.disjoint(programs, FETCHERS)));
    if (spec.confinement() == Confinement.READ_ONLY && (files || network)) {
      return "In Plan mode a command can write nothing, and has no network.";
    }
    if (network) {
      return "It ran in the sandbox without the network, and cannot reach other jobs' ports either: start a server and its client in one command, or ask the user to allow the network."
          + WAY_OUT;
    }
    if (files) {
      return "It ran in the sandbox, which can write only to the project (not git's hooks and config), temporary folders and download caches, and cannot reach credentials or the sockets of services."
          + WAY_OUT;
    }
    return Collections.disjoint(programs, PROCESS_TOOLS)
        ? ""
        : "In the sandbox a command cannot reach the processes of others. Use jobs and job_kill.";
  }
}
