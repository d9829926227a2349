package belay.app.ui.frame;

import static belay.app.ui.look.Command.Group.CONVERSATION;
import static belay.app.ui.look.Command.Group.FILE;
import static belay.app.ui.look.Command.Group.HELP;
import static belay.app.ui.look.Command.Group.VIEW;
import static belay.app.ui.look.Controls.iconButton;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.attention.Unseen;
import belay.app.ui.look.Actions;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Commands;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Shortcut;
import belay.app.ui.look.Site;
import belay.app.ui.look.Ticker;
import belay.app.ui.palette.Palette;
import belay.app.ui.servers.ServersEditor;
import belay.app.ui.servers.ServersNotice;
import belay.app.ui.sidebar.Sidebar;
import belay.app.ui.state.Kept;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Job;
import belay.app.ui.terminal.TerminalPane;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The three columns around the conversation on show, and the keys that work in all of them. */
public final class Workbench extends StackPane implements Actions {
  private final Desk desk;
  private final Commands commands;
  private final Site site;
  private final Consumer<String> settings;
  private final Ticker ticker = new Ticker();
  private final Header header;
  private final Banner problem;
  private final VBox centre = styled(new VBox(), "centre");
  private final StackPane side = new StackPane();
  private final Sidebar sidebar;
  private final Columns columns;
  private final Map<Chat, TerminalPane> terminals = new HashMap<>();
  private ChatPane pane;
  private SidePanel panel;

  public Workbench(
      Desk desk,
      Unseen unseen,
      Commands commands,
      Kept<Layout> layout,
      Site site,
      Consumer<String> settings) {
    this.desk = desk;
    this.commands = commands;
    this.site = site;
    this.settings = settings;
    problem =
        new Banner(
            Feather.ALERT_TRIANGLE,
            "danger",
            iconButton(Feather.X, "Dismiss", () -> desk.report("")));
    pane = new ChatPane(desk, desk.current(), this);
    panel = panel(desk.current());
    header = new Header(desk, commands, this::toggleSidebar, this::toggleJobs);
    centre.getChildren().addAll(header, styled(problem, "across"));
    Palette palette = new Palette(desk, commands, this::focus);
    sidebar = new Sidebar(this, unseen, palette::toggle, this::openSidebar);
    columns = new Columns(sidebar, centre, side, layout);
    getChildren().addAll(columns, palette);
    place();
    offerCommands();
    pin(ServersNotice.of(desk, commands, () -> settings.accept(ServersEditor.TITLE)));
    Shortcut.STOP.bind(columns, this::escape);
    StrayInput.leadToComposer(columns, () -> pane.dock);
    Controls.whileShown(this, () -> desk.watch(this::draw));
  }

  private void offerCommands() {
    commands.offer(
        this,
        FILE.command("New conversation", desk::startNew).key(Shortcut.NEW).slash("new"),
        FILE.command("Settings", this::showSettings).key(Shortcut.SETTINGS).slash("settings"),
        VIEW.command("Show or hide the conversations", this::toggleSidebar).key(Shortcut.SIDEBAR),
        VIEW.command("Show or hide the jobs", this::toggleJobs).key(Shortcut.JOBS).slash("jobs"),
        VIEW.command("Go to the terminal, or leave it", this::toggleTerminal)
            .key(Shortcut.TERMINAL)
            .slash("terminal"),
        VIEW.command("Review the changes", () -> opened().showChanges())
            .key(Shortcut.CHANGES)
            .slash("changes"),
        HELP.command("Keyboard shortcuts", () -> settings.accept("Shortcuts"))
            .key(Shortcut.mod(KeyCode.SLASH))
            .slash("help"),
        HELP.command("About Belay", () -> settings.accept("About")),
        CONVERSATION
            .command("Stop the turn", () -> pane.chat.steering().interrupt())
            .key(Shortcut.STOP)
            .when(this::isWorking),
        CONVERSATION
            .command(
                "Let the agent go on while the command runs",
                () -> pane.chat.jobControl().backgroundAwaited())
            .key(Shortcut.BACKGROUND)
            .when(this::isWorking));
  }

  private boolean isWorking() {
    return pane.chat.conversation().isWorking();
  }

  /** Adds a strip under the header that stays whichever conversation is on show. */
  public void pin(Banner banner) {
    centre.getChildren().add(1, styled(banner, "across"));
  }

  /** Lets go of the conversation on show, for good. */
  public void dispose() {
    pane.dispose();
  }

  public void addToSidebar(Node control) {
    sidebar.addToFoot(control);
  }

  public void focus() {
    pane.dock.focus();
  }

  private void draw() {
    Chat chat = desk.current();
    if (!pane.shows(chat)) {
      centre.getChildren().remove(pane);
      pane.dispose();
      pane = new ChatPane(desk, chat, this);
      panel = panel(chat);
      terminals
          .keySet()
          .removeIf(other -> !other.equals(chat) && !desk.chats().all().contains(other));
      place();
      focus();
    }
    header.draw(columns.right.isOpen());
    problem.say(desk.problem());
  }

  private void place() {
    VBox.setVgrow(pane, Priority.ALWAYS);
    centre.getChildren().add(pane);
    side.getChildren().setAll(panel);
  }

  /** In an outer column, Esc only leads back to the composer: one too many stops no turn. */
  private void escape() {
    if (Controls.hasFocus(panel)) {
      panel.cancel();
      focus();
    } else if (!pane.dock.isComposing()
        && !sidebar.dismiss()
        && !pane.dock.dismiss()
        && !pane.dismiss()) {
      if (!Controls.hasFocus(sidebar)) {
        pane.chat.steering().interrupt();
      }
      focus();
    }
  }

  private void openSidebar() {
    columns.left.setOpen(true);
  }

  private void toggleSidebar() {
    columns.left.setOpen(!columns.left.isOpen());
    focus();
  }

  /** A terminal that was on show when the user left is on show again. */
  private SidePanel panel(Chat chat) {
    return new SidePanel(
        chat,
        this,
        terminals.computeIfAbsent(chat, _ -> new TerminalPane(chat, commands, this::focus)));
  }

  private void toggleTerminal() {
    if (panel.showsTerminal() && Controls.hasFocus(panel)) {
      focus();
    } else {
      opened().showTerminal();
    }
  }

  private void toggleJobs() {
    columns.right.setOpen(!columns.right.isOpen() || !panel.showsJobs());
    panel.showJobs();
    focus();
    draw();
  }

  @Override
  public Site site() {
    return site;
  }

  @Override
  public Desk desk() {
    return desk;
  }

  @Override
  public Commands commands() {
    return commands;
  }

  @Override
  public void showSettings() {
    settings.accept("Providers");
  }

  @Override
  public void showJob(Job job) {
    opened().reveal(job);
  }

  @Override
  public void offerRedo(String undo) {
    opened().offerRedo(undo);
  }

  private SidePanel opened() {
    columns.right.setOpen(true);
    draw();
    return panel;
  }

  @Override
  public Ticker ticker() {
    return ticker;
  }
}
