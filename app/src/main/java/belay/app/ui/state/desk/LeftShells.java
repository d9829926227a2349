package belay.app.ui.state.desk;

import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Memory;
import belay.core.protocol.TerminalRequest;
import belay.core.protocol.TerminalRequest.Shell;
import java.util.ArrayList;
import java.util.List;

/** The shells that earlier windows left on another machine, until their conversations open. */
final class LeftShells {
  private final Desk desk;
  private final List<Shell> shells = new ArrayList<>();

  LeftShells(Desk desk) {
    this.desk = desk;
  }

  /** For when the conversations are known. */
  void find() {
    desk.client()
        .ask(
            new TerminalRequest.ListTerminals(),
            found -> {
              shells.addAll(found.all());
              desk.chats().all().forEach(this::handTo);
            },
            desk::report);
  }

  /** The new conversation gets those that have no other. */
  void handTo(Chat chat) {
    take(chat.id()).forEach(chat.terminals()::inherit);
  }

  void close(String conversation) {
    for (String name : take(conversation)) {
      desk.client().ask(new TerminalRequest.CloseTerminal(name), _ -> {}, desk::report);
    }
  }

  private List<String> take(String conversation) {
    List<Shell> taken = shells.stream().filter(it -> owner(it).equals(conversation)).toList();
    shells.removeAll(taken);
    return taken.stream().map(Shell::terminal).toList();
  }

  private String owner(Shell shell) {
    return desk.summaries().find(shell.conversation()).isPresent()
        ? shell.conversation()
        : Memory.NEW;
  }
}
