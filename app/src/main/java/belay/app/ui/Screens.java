package belay.app.ui;

import belay.app.instance.Launch;
import belay.app.settings.Home;
import belay.app.settings.Keys;
import belay.app.settings.Settings;
import belay.app.ui.fault.ErrorLog;
import belay.app.ui.fault.Layers;
import belay.app.ui.fault.SafetyNet;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.settings.Levers;
import belay.app.ui.settings.SettingsScreen;
import belay.app.ui.setup.Keeper;
import belay.app.ui.setup.SetupScreen;
import belay.app.ui.state.client.Client;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Refusal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Which screen is on show: the set-up, the settings or a workplace. */
final class Screens implements SetupScreen.Exits, SafetyNet.Screen, Workplaces.Around {
  final Keeper keeper;
  final Workplaces workplaces;

  private final Home home;
  private final Engines engines;
  private final ErrorLog errors;
  private final Fittings fittings;
  private final Layers layers;
  private final Outfitter outfitter;

  private @Nullable Path folder;
  private @Nullable Workplace real;
  private @Nullable Workplace demo;
  private boolean begun;

  Screens(Home home, Keys keys, Engines engines, ErrorLog errors, Fittings fittings) {
    this.home = home;
    this.engines = engines;
    this.errors = errors;
    this.fittings = fittings;
    layers = fittings.layers();
    keeper = new Keeper(home, keys);
    workplaces = new Workplaces(engines.ssh(), fittings, this);
    outfitter = new Outfitter(keeper, errors, workplaces::ownDesks);
  }

  void begin(Launch launch) {
    folder = launch.folder();
    orSetUp(launch.demo() ? this::startDemo : this::resume);
  }

  /** Not while the keychain is asked, or the last conversation is read. */
  boolean isFilled() {
    return !layers.screen().isEmpty()
        && workplaces.shown().filter(it -> it.session.desk.isResuming()).isEmpty();
  }

  /** Goes where a later launch asks. */
  void follow(Launch launch) {
    if (launch.demo()) {
      Workplace running = demo;
      orSetUp(running == null ? this::startDemo : () -> workplaces.show(running));
    } else if (launch.folder() != null) {
      moveTo(launch.folder());
    }
  }

  @Override
  public void redraw() {
    workplaces.shown().ifPresent(Workplace::renew);
    workplaces.shown().ifPresentOrElse(workplaces::show, () -> orSetUp(this::resume));
  }

  @Override
  public void startOver() {
    workplaces.shown().ifPresent(it -> it.session.desk.startNew());
    redraw();
  }

  private void moveTo(Path project) {
    folder = project;
    if (real != null) {
      real.session.desk.startNew(project.toString());
    }
    if (demo != null) {
      leaveDemo();
    } else if (workplaces.shown().isPresent()) {
      workplaces.show(real());
    }
  }

  /** Those whose work ends with the window. */
  List<Desk> desks() {
    return Stream.concat(
            workplaces.ownDesks().stream(), Stream.ofNullable(demo).map(it -> it.session.desk))
        .toList();
  }

  private void resume() {
    errors.conceal(keeper.keys.exposed());
    Settings settings = home.settings().read();
    if (settings.provider() == null) {
      setUp();
    } else {
      keeper.load(settings, this::use, problem -> setUp().report(problem));
      // While the keychain answers.
      var _ = real();
    }
  }

  private void orSetUp(Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      setUp().report(Client.reason(refusal));
    }
  }

  /** The workbench stays in the window behind them, so that its commands stay in the lists. */
  @Override
  public void showSettings(String section) {
    Workplace behind = workplaces.shown().orElseThrow();
    var screen =
        new SettingsScreen(
            new Levers(
                keeper,
                this,
                fittings.files().preferences,
                fittings.commands(),
                behind.session.desk,
                () -> workplaces.show(behind)));
    behind.view().setVisible(false);
    behind.view().setDisable(true);
    layers.screen().retainAll(behind.view());
    layers.screen().add(screen);
    screen.show(section);
  }

  @Override
  public void adjust(Settings settings) {
    outfitter.adjust(settings);
  }

  @Override
  public void equip() {
    orSetUp(() -> adjust(home.settings().read()));
  }

  private SetupScreen setUp() {
    Runnable back = workplaces.shown().<Runnable>map(it -> () -> workplaces.show(it)).orElse(null);
    SetupScreen screen = new SetupScreen(keeper, this, back);
    layers.screen().setAll(screen);
    // A scroll pane's content joins the scene with its skin, and can take no focus before.
    screen.applyCss();
    screen.focus();
    return screen;
  }

  @Override
  public Client client() {
    return real().session.client;
  }

  @Override
  public void use(Keeper.InUse model) {
    update(model);
    endDemo();
    workplaces.show(workplaces.shown().orElseGet(this::real));
    if (!begun) {
      begun = true;
      workplaces.machines.begin(folder == null);
    }
  }

  @Override
  public void update(Keeper.InUse model) {
    var _ = real();
    outfitter.use(model);
  }

  @Override
  public void startDemo() {
    endDemo();

    Banner label =
        new Banner(
            Feather.PLAY_CIRCLE, "accent", Controls.button("Leave the demo", this::leaveDemo));
    label.say("Demo: the model is scripted. The commands and jobs are real.");
    demo = workplaces.addDemo(Session.demo(engines), label);
    workplaces.show(demo);
  }

  private void leaveDemo() {
    endDemo();
    orSetUp(this::resume);
  }

  private void endDemo() {
    if (demo != null) {
      workplaces.end(demo);
      demo = null;
    }
  }

  private Workplace real() {
    if (real == null) {
      real = workplaces.addLocal(Session.real(engines, home, fittings.files().drafts()));
      fittings.files().reportTo(real.session.desk::report);

      if (folder != null) {
        real.session.desk.startNew(folder.toAbsolutePath().normalize().toString());
      }
    }
    return real;
  }
}
