package belay.app.ui;

import belay.app.settings.Settings;
import belay.app.ui.fault.ErrorLog;
import belay.app.ui.setup.Keeper;
import belay.app.ui.state.desk.Desk;
import belay.core.model.Endpoint;
import belay.core.protocol.Request;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts the settings in force on every engine that has the user's own conversations. */
record Outfitter(Keeper keeper, ErrorLog errors, Supplier<List<Desk>> desks) {
  void adjust(Settings settings) {
    for (Desk desk : desks.get()) {
      desk.chats().startIn(settings.mode());
      desk.client().ask(new Request.LimitJobs(settings.maxJobs()), _ -> {}, desk::report);
    }
    if (!desks.get().isEmpty() && settings.provider() != null) {
      keeper.load(
          settings, this::use, problem -> desks.get().forEach(desk -> desk.report(problem)));
    }
  }

  void use(Keeper.InUse model) {
    errors.conceal(model.endpoint().secrets());
    for (Desk desk : desks.get()) {
      desk.models().use(model.endpoint());
      desk.models()
          .stock(
              model.settings(),
              chosen -> keeper.change(it -> it.withProvider(chosen), this::use, desk::report),
              (provider, then) -> reach(model.settings().withProvider(provider), then, desk));
    }
  }

  private void reach(Settings settings, Consumer<Endpoint> then, Desk desk) {
    keeper.reach(
        settings,
        model -> {
          errors.conceal(model.endpoint().secrets());
          then.accept(model.endpoint());
        },
        desk::report);
  }
}
