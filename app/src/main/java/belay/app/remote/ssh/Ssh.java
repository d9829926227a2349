package belay.app.remote.ssh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs scripts on one host.
 *
 * @param program {@code ssh}, with any options that go before Belay's
 */
record Ssh(List<String> program, Host host) {
  /** There is no terminal to ask in, and a host that is set up for logins must run our command. */
  private static final List<String> OPTIONS =
      List.of("-T", "-oBatchMode=yes", "-oRemoteCommand=none", "-oExitOnForwardFailure=no");

  /**
   * A script holds no text of the user's. It is one line without a quote, a backslash or an
   * exclamation mark, as it passes through Windows' command line and then a login shell that may be
   * fish or csh. In place of quotes, word splitting and patterns are turned off.
   */
  Subprocess start(String script, String... options) throws IOException {
    var command = new ArrayList<>(program);
    command.addAll(OPTIONS);
    command.addAll(List.of(options));
    command.addAll(host.arguments());
    command.add("sh -c 'IFS=; set -f; " + script + "'");
    return new Subprocess(new ProcessBuilder(command).start());
  }
}
