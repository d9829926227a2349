package belay.app.remote.ssh;

import belay.app.remote.Dial;
import belay.app.remote.Dial.Remedy;
import belay.core.protocol.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts what ssh said before it gave up into words that name the next step. */
final class Advice {
  private record Sign(String words, String advice, Remedy remedy) {}

  /** The first that ssh's words match counts. */
  private static final List<Sign> SIGNS =
      List.of(
          new Sign(
              "HOST IDENTIFICATION HAS CHANGED|REVOKED HOST KEY",
              "The host key of HOST has changed, so someone may be listening in. Find out why before you trust the new one; COMMAND in a terminal shows it.",
              Remedy.ACT),
          new Sign(
              "Host key verification failed",
              "The host key of HOST is not known yet. Run COMMAND once in a terminal, check the fingerprint and accept it.",
              Remedy.ACT),
          new Sign(
              "Permission denied \\(|Too many authentication failures",
              "HOST refused the login. Belay cannot ask for a password or a passphrase: add your key with ssh-add, until COMMAND asks nothing.",
              Remedy.ACT),
          new Sign(
              "Could not resolve hostname",
              "HOST cannot be found. Check the name, the network and any VPN.",
              Remedy.WAIT),
          new Sign(
              "connect to host |open failed: connect failed|kex_exchange_identification|banner exchange",
              "HOST cannot be reached. Check that it is on and runs an SSH server.",
              Remedy.WAIT),
          new Sign("^belay: ", "Belay could not start on HOST.", Remedy.ACT),
          new Sign(
              "Bad configuration option|Bad owner or permissions",
              "ssh cannot use your SSH config.",
              Remedy.ACT));

  private Advice() {}

  static Dial.Failed on(Host host, List<String> complaints) {
    for (Sign sign : SIGNS) {
      Optional<String> line =
          complaints.stream().filter(Pattern.compile(sign.words()).asPredicate()).findFirst();
      if (line.isPresent()) {
        return new Dial.Failed(fill(sign.advice(), host) + quote(line.get()), sign.remedy());
      }
    }
    String last = complaints.isEmpty() ? "" : quote(complaints.getLast());
    return new Dial.Failed(host + " closed the connection." + last, Remedy.WAIT);
  }

  private static String fill(String advice, Host host) {
    String command = "“ssh " + String.join(" ", host.arguments()).replace("-- ", "") + "”";
    return Pattern.compile("HOST|COMMAND")
        .matcher(advice)
        .replaceAll(it -> it.group().equals("HOST") ? host.name() : command);
  }

  /** A warning's frame of at signs says nothing. */
  private static String quote(String line) {
    return line.startsWith("@") ? "" : " (" + Words.headline(line, 300) + ")";
  }
}
