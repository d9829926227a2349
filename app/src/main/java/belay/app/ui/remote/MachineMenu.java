package belay.app.ui.remote;

import belay.app.remote.ssh.Host;
import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.MenuItems;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Summary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** At the sidebar's foot: names the machine on show, and leads to the others. */
public final class MachineMenu extends MenuButton {
  private static final String HOME = "This computer";
  private static final String OPEN = "Open remote folder…";
  private static final String NEEDS_USER = "needs you";

  private final Machines machines;

  public MachineMenu(Machines machines, Commands commands) {
    this.machines = machines;
    getStyleClass().addAll("quiet", "machine");
    setMnemonicParsing(false);
    setMaxWidth(Double.MAX_VALUE);
    Controls.openUpward(this);
    setOnShowing(_ -> getItems().setAll(items()));
    getItems().setAll(items());
    Controls.whileShown(this, () -> machines.watch(this::draw));
    commands.offer(
        this,
        Command.Group.FILE.command(OPEN, machines::openFolder).slash("remote"),
        Command.Group.GO
            .command("Next machine", () -> machines.goTo(others().getFirst()))
            .key(Shortcut.modShift(KeyCode.M))
            .when(() -> !others().isEmpty()),
        Command.Group.FILE
            .command(
                "Disconnect from this machine",
                () -> machines.shown().ifPresent(machines::disconnect))
            .when(() -> machines.shown().isPresent()));
  }

  private void draw() {
    boolean called = others().stream().anyMatch(it -> state(it).equals(NEEDS_USER));
    setText(name(machines.shown()) + (called ? " · another " + NEEDS_USER : ""));
    setAccessibleText("Machine: " + getText());
    setGraphic(new FontIcon(machines.shown().isEmpty() ? Feather.MONITOR : Feather.SERVER));
    Controls.mark(this, "called", called);
  }

  /** In an order that going to one does not change. Empty stands for this computer. */
  private List<Optional<Host>> all() {
    Stream<Host> hosts = machines.hosts().stream().sorted(Comparator.comparing(Host::name));
    return Stream.concat(Stream.of(Optional.<Host>empty()), hosts.map(Optional::of)).toList();
  }

  /** From the one after that on show, and round. */
  private List<Optional<Host>> others() {
    var all = new ArrayList<>(all());
    Collections.rotate(all, -all.indexOf(machines.shown()));
    return all.subList(1, all.size());
  }

  private List<MenuItem> items() {
    var items = new ArrayList<MenuItem>();
    for (Optional<Host> machine : all()) {
      String state = state(machine);
      String text = name(machine) + (state.isEmpty() ? "" : " · " + state);
      items.add(
          MenuItems.marked(text, machine.equals(machines.shown()), () -> machines.goTo(machine)));
    }
    items.add(new SeparatorMenuItem());
    items.add(MenuItems.of(OPEN, machines::openFolder));
    machines
        .shown()
        .ifPresent(
            host ->
                items.add(
                    MenuItems.of("Disconnect from " + host, () -> machines.disconnect(host))));
    return items;
  }

  private static String name(Optional<Host> machine) {
    return machine.map(Host::name).orElse(HOME);
  }

  private String state(Optional<Host> machine) {
    Optional<Desk> desk = machines.desk(machine).filter(it -> !it.client().contact().isLost());
    if (desk.isEmpty()) {
      return "not connected";
    }
    List<Summary> busy = desk.get().summaries().all().filter(Summary::hasWorkHere).toList();
    if (busy.stream().anyMatch(it -> it.activity() == Summary.Activity.NEEDS_USER)) {
      return NEEDS_USER;
    }
    return busy.isEmpty() ? "" : "working";
  }
}
