package belay.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.remote.ssh.Host;
import belay.app.settings.Home;
import belay.app.settings.Preferences;
import belay.app.ui.frame.Layout;
import belay.app.ui.remote.Visited;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Drafts;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.application.Platform;

/** The files that the window keeps for itself. */
final class WindowFiles {
  final Kept<Preferences> preferences;
  final Kept<Layout> layout;
  final Kept<Visited> visited;

  private final Path data;
  private String fault = "";
  private Consumer<String> listener = _ -> {};

  WindowFiles(Home home) {
    data = home.data();
    preferences = Kept.in(home.preferences(), this::fault);
    layout = Kept.in(data.resolve("window.json"), Layout.class, Layout.USUAL, this::fault);
    visited = Kept.in(data.resolve("machines.json"), Visited.class, Visited.NONE, this::fault);
  }

  /** This computer's. Whoever takes drafts writes them in the end. */
  Drafts drafts() {
    return Drafts.in(data, this::fault);
  }

  Drafts drafts(Host host) {
    return Drafts.in(
        data.resolve("machines").resolve(URLEncoder.encode(host.name(), UTF_8)), this::fault);
  }

  /** Says why a file cannot be read or written, now and when that changes. Empty if all can. */
  void reportTo(Consumer<String> other) {
    listener = other;
    listener.accept(fault);
  }

  private void fault(String text) {
    Platform.runLater(
        () -> {
          if (!text.equals(fault)) {
            fault = text;
            listener.accept(text);
          }
        });
  }

  /** Blocks until they are written. */
  void write() {
    preferences.write();
    layout.write();
    visited.write();
  }
}
