package belay.app.ui.remote;

import static java.util.Objects.requireNonNullElse;

import belay.app.editor.Editor;
import belay.app.remote.ssh.Machine;
import belay.app.settings.Preferences;
import belay.app.ui.look.Chore;
import belay.app.ui.look.Site;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Contact;
import belay.app.ui.state.desk.Desk;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Scene;

/** The engine's files and ports are another machine's. */
public final class RemoteSite implements Site {
  private static final Pattern LOOPBACK =
      Pattern.compile(
          "(?i)(?<scheme>https?)://(?:localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0|\\[::1?]):(?<port>\\d{1,5})(?<rest>[/?#].*)?");

  private final Machine machine;
  private final Desk desk;
  private final Consumer<String> browser;
  private final Kept<Preferences> preferences;

  public RemoteSite(
      Machine machine, Desk desk, Consumer<String> browser, Kept<Preferences> preferences) {
    this.machine = machine;
    this.desk = desk;
    this.browser = browser;
    this.preferences = preferences;
    Contact contact = desk.client().contact();
    contact.onChange(
        () -> {
          if (!contact.isLost()) {
            Chore.start(machine.forwards()::renew, desk::report);
          }
        });
  }

  /** An address on loopback means the other machine's. */
  @Override
  public void browse(String address) {
    Matcher there = LOOPBACK.matcher(address);
    if (!there.matches()) {
      browser.accept(address);
      return;
    }
    String rest = requireNonNullElse(there.group("rest"), "");
    Chore.start(
        () -> machine.forwards().open(Integer.parseInt(there.group("port"))),
        port -> browser.accept(there.group("scheme") + "://localhost:" + port + rest),
        desk::report);
  }

  @Override
  public void edit(String path, int line) {
    Editor editor = Editor.of(preferences.get().editor());
    Chore.start(() -> editor.openOn(machine.host().name(), path, line), desk::report);
  }

  @Override
  public void chooseFolder(Chat chat, Scene over) {
    new FolderPicker(machine.host(), desk.client(), chat).showOver(over);
  }
}
