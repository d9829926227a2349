package belay.app.ui.transcript;

import belay.app.ui.look.Actions;
import belay.app.ui.look.Visible;
import belay.app.ui.markdown.Target;
import belay.app.ui.state.Watched;
import belay.app.ui.state.chat.Chat;
import belay.core.protocol.Reading;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Follows links: to the web, and to files that the engine has found in the workspace. */
final class Links extends Watched {
  private final Chat chat;
  private final Actions actions;
  private final Map<String, Boolean> exists = new HashMap<>();

  Links(Chat chat, Actions actions) {
    this.chat = chat;
    this.actions = actions;
  }

  /** False for a file until the engine has answered, which is a change. */
  boolean leadsSomewhere(Target target) {
    return switch (target) {
      case Target.Web _ -> true;
      case Target.File file -> exists.computeIfAbsent(file.name(), this::ask);
    };
  }

  private boolean ask(String name) {
    locate(
        name,
        path -> {
          if (path.isPresent()) {
            exists.put(name, true);
            changed();
          }
        });
    return false;
  }

  /** The files that were missing may have been made since. */
  void doubt() {
    if (exists.values().removeIf(found -> !found)) {
      changed();
    }
  }

  Deed follow(Target target) {
    return switch (target) {
      case Target.Web(String address) ->
          new Deed("Open " + address, () -> actions.site().browse(address));
      case Target.File file ->
          new Deed(
              "Open " + file.name() + (file.line() > 1 ? " at line " + file.line() : ""),
              () -> locate(file.name(), path -> edit(file, path)));
    };
  }

  private void edit(Target.File file, Optional<String> path) {
    if (path.isPresent()) {
      actions.site().edit(path.get(), file.line());
    } else {
      exists.put(file.name(), false);
      changed();
      actions.desk().report(Visible.line(file.name()) + " is no longer in this project.");
    }
  }

  /** Finds the real path of a file in the workspace. */
  private void locate(String name, Consumer<Optional<String>> then) {
    chat.client()
        .ask(
            new Reading.Locate(chat.id(), name),
            found -> then.accept(Optional.ofNullable(found.path())),
            _ -> then.accept(Optional.empty()));
  }
}
