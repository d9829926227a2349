package belay.app.ui;

import belay.app.remote.ssh.Host;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Preferences;
import belay.app.ui.frame.Workbench;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Site;
import belay.app.ui.remote.ContactBanner;
import belay.app.ui.remote.MachineMenu;
import belay.app.ui.remote.Machines;
import belay.app.ui.remote.Remote;
import belay.app.ui.remote.RemoteSite;
import belay.app.ui.state.Kept;
import belay.app.ui.state.desk.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's workplaces, one for each engine, and the one on show. */
final class Workplaces implements Machines.Screen {
  /** What the workplaces ask of the screens around them. */
  interface Around {
    void showSettings(String section);

    /** Gives the model and the limits to every engine. */
    void equip();
  }

  final Machines machines;
  private final Fittings fittings;
  private final Kept<Preferences> preferences;
  private final Around around;
  private final List<Session> sessions = new CopyOnWriteArrayList<>();

  /** Those of the user's own conversations: this computer's, then other machines'. */
  private final List<Workplace> own = new ArrayList<>();

  private @Nullable Workplace shown;

  Workplaces(OpenSsh ssh, Fittings fittings, Around around) {
    this.fittings = fittings;
    this.around = around;
    preferences = fittings.files().preferences;
    machines = new Machines(ssh, fittings.files().visited, fittings.layers().scene, this);
  }

  Workplace addLocal(Session session) {
    return adopt(make(session, null, localSite(session), this::addMachineMenu));
  }

  Workplace addDemo(Session session, Banner label) {
    return make(session, null, localSite(session), view -> view.pin(label));
  }

  @Override
  public Desk add(Remote remote) {
    Session session = Session.remote(remote, fittings.files().drafts(remote.host()));
    Banner contact = ContactBanner.of(remote, session.client.contact());
    adopt(
        make(
            session,
            remote.host(),
            new RemoteSite(remote.machine(), session.desk, fittings.browser(), preferences),
            view -> {
              addMachineMenu(view);
              view.pin(contact);
            }));
    around.equip();
    return session.desk;
  }

  private LocalSite localSite(Session session) {
    return new LocalSite(session.desk, fittings.browser(), preferences);
  }

  private void addMachineMenu(Workbench view) {
    view.addToSidebar(new MachineMenu(machines, fittings.commands()));
  }

  private Workplace make(
      Session session, @Nullable Host host, Site site, Consumer<Workbench> furnish) {
    sessions.add(session);
    return new Workplace(
        session,
        host,
        fittings.herald(),
        this::show,
        unseen -> {
          var view =
              new Workbench(
                  session.desk,
                  unseen,
                  fittings.commands(),
                  fittings.files().layout,
                  site,
                  around::showSettings);
          furnish.accept(view);
          return view;
        });
  }

  private Workplace adopt(Workplace workplace) {
    own.add(workplace);
    workplace.session.desk.filer().suggestTitles(() -> preferences.get().titles());
    return workplace;
  }

  List<Desk> ownDesks() {
    return own.stream().map(it -> it.session.desk).toList();
  }

  Optional<Workplace> shown() {
    return Optional.ofNullable(shown);
  }

  void show(Workplace workplace) {
    shown().ifPresent(it -> it.unseen.setOnShow(false));
    Optional<Host> before = machine();
    shown = workplace;
    workplace.unseen.setOnShow(true);
    machines.cameFrom(before);
    workplace.view().setVisible(true);
    workplace.view().setDisable(false);
    fittings.layers().screen().setAll(workplace.view());
    workplace.view().focus();
  }

  /** Closes its session, on another thread. */
  void end(Workplace workplace) {
    own.remove(workplace);
    Thread.startVirtualThread(workplace.session::close);
    if (workplace.equals(shown)) {
      shown = null;
    }
  }

  @Override
  public Optional<Host> machine() {
    return shown().map(it -> it.host);
  }

  private Optional<Workplace> on(@Nullable Host host) {
    return own.stream().filter(it -> Objects.equals(it.host, host)).findFirst();
  }

  @Override
  public void remove(Host host) {
    on(host).ifPresent(this::end);
  }

  @Override
  public void show(Optional<Host> machine) {
    on(machine.orElse(null)).ifPresent(this::show);
  }

  @Override
  public Optional<Actions> view(Optional<Host> machine) {
    return on(machine.orElse(null)).map(Workplace::view);
  }

  /** Blocks until the drafts are written and this computer's jobs are gone. */
  void close() {
    sessions.forEach(Session::close);
  }
}
