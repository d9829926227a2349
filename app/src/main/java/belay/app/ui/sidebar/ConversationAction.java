package belay.app.ui.sidebar;

import belay.app.ui.look.Command;
import belay.app.ui.look.MenuItems;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.desk.Filer;
import belay.app.ui.state.desk.Summaries;
import belay.core.protocol.Filing;
import belay.core.protocol.Summary;
import belay.core.protocol.Words;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** One thing that can be done with a conversation, from its menu or as a command. */
record ConversationAction(
    String name, @Nullable String slash, Predicate<Summary> applies, Consumer<Summary> action) {
  /** The second argument asks for a new title, and the third owns the dialogs. */
  static List<ConversationAction> all(Filer filer, Consumer<Summary> rename, Node owner) {
    return List.of(
        new ConversationAction("Rename…", "rename", _ -> true, rename),
        new ConversationAction("Fork", "fork", _ -> true, it -> filer.fork(it.id(), null)),
        new ConversationAction(
            "Export as Markdown…",
            "export",
            _ -> true,
            it -> export(filer, it, Filing.Format.MARKDOWN, owner)),
        new ConversationAction(
            "Export as JSONL…",
            null,
            _ -> true,
            it -> export(filer, it, Filing.Format.JSONL, owner)),
        new ConversationAction("Archive", "archive", it -> !it.archived(), filer::archive),
        new ConversationAction(
            "Unarchive", "unarchive", Summary::archived, it -> filer.unarchive(it.id())),
        new ConversationAction("Delete…", "delete", _ -> true, filer::delete));
  }

  MenuItem item(Summary conversation) {
    // Once the menu has closed, as it would stay over a dialog.
    return MenuItems.of(name, () -> Platform.runLater(() -> action.accept(conversation)));
  }

  /** For the conversation on show. */
  Command command(Desk desk) {
    Supplier<Optional<Summary>> shown =
        () -> desk.summaries().find(desk.current().id()).filter(applies);
    return new Command(
        Command.Group.CONVERSATION,
        name,
        slash,
        null,
        () -> shown.get().isPresent(),
        () -> shown.get().ifPresent(action));
  }

  private static void export(Filer filer, Summary conversation, Filing.Format format, Node owner) {
    String name = Summaries.title(conversation).replaceAll("[^\\p{L}\\p{N}]+", " ");
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Export the conversation");
    chooser.setInitialFileName(
        Words.headline(name, 50).replace("…", "")
            + (format == Filing.Format.MARKDOWN ? ".md" : ".jsonl"));
    File file = chooser.showSaveDialog(owner.getScene().getWindow());
    if (file != null) {
      filer.export(conversation.id(), format, file.toPath());
    }
  }
}
