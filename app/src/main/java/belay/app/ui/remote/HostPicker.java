package belay.app.ui.remote;

import belay.app.remote.Dial;
import belay.app.remote.ssh.Host;
import belay.app.remote.ssh.Machine;
import belay.app.remote.ssh.OpenSsh;
import belay.app.ui.look.Chore;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Latest;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Asks for a host and connects to it, copying Belay over first if the user agrees. */
final class HostPicker extends Picker {
  private static final String HINT = "Belay runs your own ssh, with your config, keys and agent.";

  private final OpenSsh ssh;
  private final Predicate<Host> isReached;
  private final Consumer<Remote> reached;
  private final Consumer<Host> done;
  private final Set<String> known = new LinkedHashSet<>();
  private final Latest latest = new Latest();
  private @Nullable Machine lacking;
  private @Nullable Thread chore;

  HostPicker(
      OpenSsh ssh,
      List<Host> visited,
      Predicate<Host> isReached,
      Consumer<Remote> reached,
      Consumer<Host> done) {
    super("Open remote folder", "A host from your SSH config, or user@host", Feather.SERVER);
    this.ssh = ssh;
    this.isReached = isReached;
    this.reached = reached;
    this.done = done;
    know(visited);
    Chore.start(ssh::hosts, this::know, this::complain);
    field.textProperty().subscribe(this::reset);
    Controls.whileShown(this, () -> this::giveUp);
    reset();
  }

  private void know(List<Host> hosts) {
    hosts.forEach(host -> known.add(host.name()));
    filter();
  }

  private void filter() {
    String typed = field.getText().strip().toLowerCase(Locale.ROOT);
    list.offer(known.stream().filter(it -> it.toLowerCase(Locale.ROOT).contains(typed)).toList());
  }

  private void reset() {
    giveUp();
    filter();
    hint(HINT);
  }

  private void giveUp() {
    latest.overtake();
    Optional.ofNullable(chore).ifPresent(Thread::interrupt);
    chore = null;
    lacking = null;
    action.setText("Connect");
    action.setDisable(false);
  }

  @Override
  void choose(String name) {
    fill(name);
    reset();
    act();
  }

  @Override
  void act() {
    if (action.isDisabled()) {
      return;
    }
    if (lacking != null) {
      copy(lacking);
    } else if (field.getText().isBlank()) {
      list.chosen().ifPresentOrElse(this::choose, () -> complain("Type a host, or choose one."));
    } else {
      try {
        connect(Host.typed(field.getText()));
      } catch (Refusal refusal) {
        complain(Client.reason(refusal));
      }
    }
  }

  private void connect(Host host) {
    if (isReached.test(host)) {
      finish(host);
    } else {
      giveUp();
      Machine machine = ssh.machine(host);
      work("Connecting to " + host + "…", machine, machine::dial);
    }
  }

  private void copy(Machine machine) {
    var megabytes = new AtomicLong();
    String doing = "Copying Belay to " + machine.host() + "…";
    giveUp();
    Consumer<Long> progress = latest.only(bytes -> say(doing + " " + Words.size(bytes)));
    work(
        doing,
        machine,
        () -> {
          machine.copy(
              bytes -> {
                if (megabytes.getAndSet(bytes >> 20) != bytes >> 20) {
                  Platform.runLater(() -> progress.accept(bytes));
                }
              });
          return machine.dial();
        });
  }

  private void work(String doing, Machine machine, Chore.Work<Dial> work) {
    say(doing);
    action.setDisable(true);
    chore =
        Chore.start(
            work,
            latest.only(dial -> take(machine, dial), HostPicker::hangUp),
            latest.only(reason -> take(machine, new Dial.Failed(reason, Dial.Remedy.ACT))));
  }

  private static void hangUp(Dial late) {
    if (late instanceof Dial.Reached line) {
      line.wire().close();
    }
  }

  private void take(Machine machine, Dial dial) {
    giveUp();
    switch (dial) {
      case Dial.Reached line -> {
        reached.accept(new Remote(machine, line));
        finish(machine.host());
      }
      case Dial.Failed(String reason, Dial.Remedy remedy) when remedy == Dial.Remedy.COPY -> {
        lacking = machine;
        action.setText("Copy Belay");
        say(reason);
      }
      case Dial.Failed failed -> complain(failed.reason());
    }
  }

  private void finish(Host host) {
    close();
    done.accept(host);
  }
}
