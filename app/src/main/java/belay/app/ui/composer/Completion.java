package belay.app.ui.composer;

import belay.app.ui.composer.Suggestions.Item;
import belay.app.ui.look.Command;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Mentions;
import belay.core.protocol.ListSkills;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Offers files after an "@", and after a "/" each of the window's {@link Commands} that has a slash
 * name, then the skills. A command finds the draft empty, so one that takes more words can put its
 * name back.
 */
final class Completion {
  final Suggestions list = new Suggestions();

  private final Chat chat;
  private final Commands commands;
  private final TextArea input;
  private final Runnable send;
  private @Nullable FileSearch search;
  private Subscription searching = Subscription.EMPTY;
  private int mention;

  /** Absent unless the list is of commands. They are read anew each time that it opens. */
  private @Nullable List<ListSkills.Offer> skills;

  /** Enter or Tab, if it came before the files that it is meant for. */
  private @Nullable KeyCode early;

  Completion(Chat chat, Commands commands, TextArea input, Runnable send) {
    this.chat = chat;
    this.commands = commands;
    this.input = input;
    this.send = send;
  }

  /** Call it when the user has changed the text. */
  void update() {
    String before = input.getText(0, input.getCaretPosition());
    Optional<Mentions.Begun> begun =
        Mentions.begun(before)
            .filter(_ -> !chat.ground().folder().isEmpty() && !before.startsWith("!"));
    if (begun.isPresent()) {
      skills = null;
      mention = begun.get().start();
      findFiles(begun.get().letters());
    } else if (!input.getText().matches("/\\S*")) {
      dismiss();
    } else if (skills == null) {
      dismiss();
      showCommands(List.of());
      listSkills();
    } else {
      showCommands(skills);
    }
  }

  private void listSkills() {
    if (!chat.ground().folder().isEmpty()) {
      chat.client()
          .ask(
              new ListSkills(chat.ground().workspace()),
              found -> {
                if (skills != null) {
                  showCommands(found.all());
                }
              },
              chat::report);
    }
  }

  private void showCommands(List<ListSkills.Offer> offers) {
    skills = offers;
    String typed = input.getText().replaceFirst("^/", "").toLowerCase(Locale.ROOT);
    Stream<Item> matching =
        offers.stream()
            .filter(skill -> skill.name().toLowerCase(Locale.ROOT).startsWith(typed))
            .map(skill -> skill(skill, typed))
            .sorted(Comparator.comparing(Item::name));
    list.show(Stream.concat(commandsFor(typed).stream(), matching).toList(), "");
  }

  /** Enter sends a name that is typed in full, and otherwise leaves room for arguments. */
  private Item skill(ListSkills.Offer skill, String typed) {
    Runnable complete = () -> replace(0, input.getLength(), "/" + skill.name() + " ");
    return new Item(
        "/" + Visible.line(skill.name()),
        Visible.line((skill.hint() + " " + skill.description()).strip()),
        complete,
        typed.equalsIgnoreCase(skill.name()) ? send : complete);
  }

  /** Returns whether it was open. */
  boolean dismiss() {
    boolean open = list.isVisible();
    searching.unsubscribe();
    skills = null;
    search = null;
    early = null;
    if (open) {
      list.show(List.of(), "");
    }
    return open;
  }

  /** Returns whether the key was meant for the list. */
  boolean takes(KeyCode key) {
    if (key != KeyCode.ENTER && key != KeyCode.TAB) {
      return list.items.takes(key);
    }
    if (search != null && !search.isSettled()) {
      early = key;
      return true;
    }
    Optional<Item> chosen = list.items.chosen();
    chosen.map(key == KeyCode.TAB ? Item::complete : Item::choose).ifPresent(Runnable::run);
    return chosen.isPresent();
  }

  /** The command that the whole text names, whether or not it can be done now. */
  Optional<Command> named() {
    String text = input.getText().stripTrailing();
    return commands.all().stream()
        .filter(it -> it.slash() != null && text.equalsIgnoreCase("/" + it.slash()))
        .max(Comparator.comparing(Command::appliesNow));
  }

  void run(Command command) {
    if (command.appliesNow()) {
      input.clear();
      command.run();
    } else {
      chat.report("“" + command.name() + "” cannot be done now.");
    }
  }

  /** In the order of the menus, so that a stray Enter does nothing worse than begin anew. */
  private List<Item> commandsFor(String typed) {
    return commands.all().stream()
        .filter(it -> it.slash() != null && it.slash().startsWith(typed))
        .filter(it -> it.appliesNow() || typed.equals(it.slash()))
        .map(
            it ->
                new Item(
                    "/" + it.slash(),
                    it.name(),
                    () -> replace(0, input.getLength(), "/" + it.slash()),
                    () -> run(it)))
        .sorted(Comparator.comparing(item -> !item.name().equals("/" + typed)))
        .toList();
  }

  private void findFiles(String letters) {
    if (search != null) {
      early = null;
      search.find(letters);
      return;
    }
    FileSearch begun = new FileSearch(chat.client(), chat.ground().workspace(), letters);
    search = begun;
    searching = begun.watch(() -> showFiles(begun));
  }

  private void showFiles(FileSearch found) {
    list.show(found.paths().stream().map(this::file).toList(), found.remark());
    KeyCode key = early;
    if (key != null && found.isSettled()) {
      early = null;
      if (!takes(key) && key == KeyCode.ENTER) {
        send.run();
      }
    }
  }

  /** Tab goes on into a folder. */
  private Item file(String path) {
    int name = path.lastIndexOf('/', path.length() - 2) + 1;
    Runnable choose = () -> replace(mention, input.getCaretPosition(), Mentions.of(path) + " ");
    Runnable enter =
        () -> replace(mention, input.getCaretPosition(), Mentions.of(path).replaceFirst("\"$", ""));
    return new Item(
        Visible.line(path.substring(name)),
        Visible.line(path.substring(0, name)),
        path.endsWith("/") ? enter : choose,
        choose);
  }

  private void replace(int start, int end, String text) {
    input.replaceText(start, end, text);
    update();
  }
}
