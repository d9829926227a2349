package belay.app.ui.setup;

import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.state.Latest;
import belay.app.ui.state.client.Client;
import belay.core.model.Catalog;
import belay.core.protocol.ModelRequest;
import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Tries the fields out on the server, and shows what came of the latest attempt. */
final class Trial extends VBox {
  final Fields fields;
  private final Keeper keeper;
  private final Supplier<Client> client;
  private final Button widen = Controls.button("Make a copy", this::widen);
  private final Banner failure = new Banner(Feather.ALERT_TRIANGLE, "danger");
  private final Banner warning = new Banner(Feather.ALERT_TRIANGLE, "warning", widen);
  private final Banner news = new Banner(Feather.INFO, "accent");
  private final Consumer<Node> reveal;
  private final Latest latest = new Latest();

  Trial(Keeper keeper, Supplier<Client> client, Consumer<Node> reveal) {
    this.reveal = reveal;
    this.keeper = keeper;
    this.client = client;
    fields = new Fields(keeper, this::list, this::test);
    getChildren().addAll(failure, warning, news);
    report("");
  }

  /** Takes the place of whatever is shown or awaited. */
  void report(String problem) {
    say(failure, problem);
  }

  void test() {
    Form form = fields.form();
    ask(
        "Asking " + form.model().strip() + " to call a tool…",
        () -> new ModelRequest.TestModel(form.endpoint(keeper.home.settings().read(), keeper.keys)),
        tested -> judge(form, tested));
  }

  private void list() {
    Form form = fields.form();
    ask(
        "Asking the server for its models…",
        () -> new ModelRequest.ListModels(form.server(keeper.keys)),
        names -> {
          report(
              names.all().isEmpty() ? "The server has no models. Download or load one first." : "");
          fields.model.offer(names.all());
        });
  }

  private void widen() {
    Form form = fields.form();
    ask(
        "Making a copy with a larger window…",
        () -> new ModelRequest.WidenModel(form.server(keeper.keys)),
        copy -> fields.model.offer(List.of(copy.model())));
  }

  private void judge(Form form, ModelRequest.Tested tested) {
    String model = form.model().strip();
    Catalog.Window window = tested.window();
    String size = window == null ? "" : String.format(Locale.ROOT, "%,d tokens", window.tokens());
    if (window != null && window.tooSmall()) {
      say(
          warning,
          "%s answered, but its context window of %s is too small to work in. %s"
              .formatted(model, size, window.remedy()));
      Controls.show(widen, window.widens());
    } else if (!tested.calledTool()) {
      say(
          warning,
          model
              + " answered, but did not call the tool. Without tools it can neither read nor run anything: test again, or choose another model.");
    } else if (window == null) {
      say(
          news,
          "It works: " + model + " called the tool. The server does not tell its context window.");
    } else {
      say(
          news,
          "It works: %s called the tool, and its context window is %s.".formatted(model, size));
    }
  }

  private <R extends Reply> void ask(String doing, Supplier<Request<R>> request, Consumer<R> then) {
    say(news, doing);
    Consumer<R> answered = latest.only(then);
    Consumer<String> refused = latest.only(this::report);
    keeper.run(request, ready -> client.get().ask(ready, answered, refused), refused);
  }

  private void say(Banner banner, String text) {
    latest.overtake();
    List.of(failure, warning, news).forEach(it -> it.say(it.equals(banner) ? text : ""));
    Controls.show(widen, false);
    Controls.show(this, !text.isEmpty());
    if (!text.isEmpty()) {
      Platform.runLater(() -> reveal.accept(this));
    }
  }
}
