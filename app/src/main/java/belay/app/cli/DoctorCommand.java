package belay.app.cli;

import belay.app.doctor.Check;
import belay.app.doctor.Finding;
import belay.app.doctor.HomeChecks;
import belay.app.settings.Home;
import belay.app.wiring.Backend;
import belay.app.wiring.FolderChecks;
import belay.app.wiring.HostChecks;
import belay.core.model.Catalog;
import belay.core.model.Endpoint;
import belay.core.protocol.ModelRequest;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;

final class DoctorCommand implements Callable<Integer> {
  private final Home home;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("doctor");
  private final Syntax syntax = new Syntax(spec);
  private final ModelOptions model = new ModelOptions(syntax);
  private final Supplier<Optional<Duration>> timeout =
      syntax.value(
          "--timeout", "TIME", Duration.class, "How long each check may take (default: 30s).");

  DoctorCommand(Home home) {
    this.home = home;
    spec.usageMessage()
        .header("Check the provider, shell, sandbox, keychain, folders and this project.")
        .description(
            "It sends the model one short request, starts no MCP server, and prints no key.%n")
        .customSynopsis("belay doctor [options]")
        .footer("%nExit status: 0 Belay can work, perhaps with warnings; 1 there is a fault.")
        .sortOptions(false);
  }

  CommandSpec spec() {
    return spec;
  }

  @Override
  public Integer call() {
    var checks = new ArrayList<>(new HostChecks().all());
    checks.addAll(new HomeChecks(home, home.keys(System.getenv())).all());
    checks.addAll(new FolderChecks(home, Path.of("").toAbsolutePath()).all());
    checks.add(
        new Check(
            "Provider",
            this::provider,
            "Check the server and any proxy. If the model is loading, give a longer --timeout."));
    Duration patience = timeout.get().orElse(Duration.ofSeconds(30));
    var findings = checks.stream().map(check -> check.start(patience)).toList();

    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        "%s on %s %s (%s), Java %s%n%n",
        spec.root().version()[0],
        System.getProperty("os.name"),
        System.getProperty("os.version"),
        System.getProperty("os.arch"),
        System.getProperty("java.version"));
    boolean faulty = false;
    for (int i = 0; i < checks.size(); i++) {
      Finding finding = findings.get(i).join();
      String level = finding.level().name().toLowerCase(Locale.ROOT);
      for (String line : Printable.text(finding.text()).lines().toList()) {
        out.printf("%-8s %-13s %s%n", level, checks.get(i).subject(), line);
      }
      faulty |= finding.level() == Finding.Level.FAULT;
    }
    return faulty ? Exit.FAILED : Exit.DONE;
  }

  private Finding provider() {
    Endpoint endpoint;
    try {
      endpoint = model.endpoint(home, System.getenv());
    } catch (WrongUsage none) {
      return Finding.fault(String.valueOf(none.getMessage()));
    }
    try (Backend backend = Backend.real(home)) {
      var client = new UnattendedClient(backend, _ -> {});
      return judge(endpoint.model(), client.ask(new ModelRequest.TestModel(endpoint)));
    }
  }

  private static Finding judge(String model, ModelRequest.Tested tested) {
    Catalog.Window window = tested.window();
    if (window != null && window.tooSmall()) {
      return Finding.warning(
          "%s has a context window of only %d tokens. %s"
              .formatted(model, window.tokens(), window.remedy()));
    }
    return tested.calledTool()
        ? Finding.ok(model + " answers, and calls tools.")
        : Finding.warning(model + " answers, but did not call the tool. Choose another model.");
  }
}
