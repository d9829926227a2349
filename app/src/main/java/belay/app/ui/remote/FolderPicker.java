package belay.app.ui.remote;

import static java.util.Objects.requireNonNull;

import belay.app.remote.ssh.Host;
import belay.app.ui.state.Latest;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.client.Client;
import belay.core.protocol.Browse;
import belay.core.protocol.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Browses another machine's folders. The list is of what can follow the path typed so far. */
final class FolderPicker extends Picker {
  private static final String UP = "..";

  private final Client client;
  private final Chat chat;
  private final Latest latest = new Latest();
  private String asked = "";
  private Browse.@Nullable Folder listed;

  FolderPicker(Host host, Client client, Chat chat) {
    super("Choose the project's folder on " + host, "The folder's path", Feather.FOLDER);
    this.client = client;
    this.chat = chat;
    action.setText("Open");
    field.textProperty().subscribe(this::follow);
    goTo(chat.ground().folder().isEmpty() ? "~" : chat.ground().folder());
  }

  private void goTo(String path) {
    fill(path.endsWith("/") ? path : path + "/");
  }

  private void follow() {
    String folder = field.getText().substring(0, field.getText().lastIndexOf('/') + 1);
    if (folder.equals(asked) && listed != null) {
      draw(listed);
      return;
    }
    asked = folder;
    listed = null;
    list.offer(List.of());
    latest.overtake();
    client.ask(
        new Browse(folder),
        latest.only(
            found -> {
              listed = found;
              draw(found);
            }),
        latest.only(this::complain));
  }

  private void draw(Browse.Folder folder) {
    String begun = field.getText().substring(asked.length());
    Stream<String> up = Stream.of(UP).filter(_ -> folder.parent() != null && begun.isEmpty());
    Stream<String> inner =
        folder.folders().stream().filter(it -> it.regionMatches(true, 0, begun, 0, begun.length()));
    list.offer(Stream.concat(up, inner).toList());
    hint(
        folder.omitted() == 0
            ? "Choose a folder to look inside. Enter opens the path as typed."
            : Words.count(folder.omitted(), "more folder") + " not listed. Type the whole name.");
  }

  @Override
  void choose(String name) {
    if (listed != null) {
      goTo(name.equals(UP) ? requireNonNull(listed.parent()) : asked + name);
    }
  }

  @Override
  void act() {
    client.ask(
        new Browse(field.getText()),
        found -> {
          close();
          chat.ground().chooseFolder(found.path());
        },
        this::complain);
  }
}
