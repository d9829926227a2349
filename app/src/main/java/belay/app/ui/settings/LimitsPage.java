package belay.app.ui.settings;

import belay.app.settings.Settings;
import belay.app.ui.look.Controls;

/** How much may run at once, and how long Belay keeps trying. */
final class LimitsPage extends Page {
  LimitsPage(Levers levers) {
    super("Limits");
    Settings now = levers.settings();
    option(
        "Jobs at once",
        "In one conversation. The next is refused; none is stopped.",
        new Stepper(
            "max-jobs",
            1,
            999,
            now.maxJobs(),
            jobs -> levers.change(it -> it.withMaxJobs(jobs), this::report)));
    option(
        "Retries",
        "How often a step is tried again when the provider is busy or down.",
        new Stepper(
            "retries",
            0,
            999,
            now.retries(),
            retries -> levers.change(it -> it.withRetries(retries), this::report)));
    add(
        Controls.wrapped(
            "Each conversation can also have a budget: open the ring in its composer.",
            "small",
            "muted",
            "offer"));
  }
}
