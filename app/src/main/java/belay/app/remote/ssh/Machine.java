package belay.app.remote.ssh;

import static java.util.Objects.requireNonNull;

import belay.app.remote.Dial;
import belay.app.remote.Dial.Remedy;
import belay.app.remote.wire.Wire;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.LongConsumer;

/** Another machine, and the Belay on it. Each method blocks, and gives up when interrupted. */
public final class Machine implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  private static final String NONE = "none";

  /** A command's PATH is short, so the usual places are tried as well. */
  private static final String ATTACH =
      "echo belay-system $(uname -sm); "
          + "for b in COPY/bin/belay COPY/IN_BUNDLE belay $HOME/.local/bin/belay "
          + "/usr/local/bin/belay /Applications/Belay.app/IN_BUNDLE; do "
          + "if command -v $b >/dev/null; then exec $b attach $b VERSION; fi; done; "
          + "echo belay-version "
          + NONE;

  /** The copy takes its place only once it is whole and has been seen to run. */
  private static final String UNPACK =
      "set -e; rm -rf COPY.part; mkdir -p COPY.part; cd COPY.part; tar -xof -; "
          + "if [ -d bin ]; then bin/belay --version; else IN_BUNDLE --version; fi; "
          + "cd ..; rm -rf COPY; mv COPY.part COPY; echo belay-copied";

  private final Ssh ssh;
  private final Build build;
  private final Forwards forwards;

  Machine(List<String> program, Host host, Build build) {
    ssh = new Ssh(program, host);
    this.build = build;
    forwards = new Forwards(ssh, PATIENCE);
  }

  public Host host() {
    return ssh.host();
  }

  public Dial dial() {
    Subprocess run = null;
    Dial outcome = new Dial.Failed(host() + " does not answer.", Remedy.WAIT);
    try {
      run = ssh.start(script(ATTACH), "-C");
      outcome = attach(run);
    } catch (IOException failure) {
      outcome =
          new Dial.Failed(
              "Cannot run ssh, which OpenSSH's client brings: " + failure.getMessage(), Remedy.ACT);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      if (run != null && outcome instanceof Dial.Failed) {
        run.close();
      }
    }
    return outcome;
  }

  private Dial attach(Subprocess run) throws InterruptedException {
    try {
      String system = run.await("system", PATIENCE);
      String version = run.await("version", PATIENCE);
      if (!version.equals(build.version())) {
        return unfit(system, version);
      }
      var wire = new Wire(run.output(), run.input(), run::close, Wire.BEAT);
      return run.await(() -> Dial.greeting(wire), PATIENCE);
    } catch (IOException _) {
      return Advice.on(host(), run.complaints());
    } catch (TimeoutException _) {
      return new Dial.Failed(
          host() + " does not answer. Check that it is on, the network and any VPN.", Remedy.WAIT);
    }
  }

  private Dial.Failed unfit(String system, String version) {
    String fault =
        version.equals(NONE)
            ? "Belay is not installed on " + host() + "."
            : "%s has Belay %s, and this is %s."
                .formatted(host(), Words.headline(version, 40), build.version());
    return build.image() != null && build.runsOn(system)
        ? new Dial.Failed(
            fault + " This one can be copied into ~/.local/lib/belay there.", Remedy.COPY)
        : new Dial.Failed(
            "%s Install Belay %s for %s there."
                .formatted(fault, build.version(), Words.headline(system, 40)),
            Remedy.ACT);
  }

  /** Copies this Belay into the account's home folder, and tells how many bytes have gone. */
  public void copy(LongConsumer progress) throws InterruptedException {
    String image = requireNonNull(build.image()).toString();
    try (Subprocess run = ssh.start(script(UNPACK), "-C");
        Subprocess tar =
            new Subprocess(new ProcessBuilder("tar", "-C", image, "-cf", "-", ".").start())) {
      Thread.ofPlatform().daemon().start(() -> pour(tar, run, progress));
      try {
        var _ = run.await("copied", Duration.ofDays(1));
      } catch (EOFException | TimeoutException _) {
        throw new Refusal(
            "Could not copy Belay to "
                + host()
                + ". "
                + Words.headline(String.join(" ", run.complaints()), 400));
      }
    } catch (IOException failure) {
      throw new Refusal("Could not copy Belay: " + failure.getMessage(), failure);
    }
  }

  private static void pour(Subprocess from, Subprocess to, LongConsumer progress) {
    try (OutputStream out = to.input()) {
      long poured = 0;
      var piece = new byte[1 << 16];
      for (int read = from.output().read(piece); read > 0; read = from.output().read(piece)) {
        out.write(piece, 0, read);
        poured += read;
        progress.accept(poured);
      }
    } catch (IOException _) {
      // The other side says what went wrong.
    }
  }

  public Forwards forwards() {
    return forwards;
  }

  private String script(String template) {
    return template
        .replace("IN_BUNDLE", "Contents/Resources/bin/belay")
        .replace("COPY", "$HOME/.local/lib/belay/VERSION")
        .replace("VERSION", build.version());
  }

  @Override
  public void close() {
    forwards.close();
  }
}
