package belay.app.ui.palette;

import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.styled;

import belay.app.ui.look.Command;
import belay.app.ui.look.Controls;
import belay.app.ui.look.Emoji;
import belay.app.ui.look.Folders;
import belay.app.ui.look.Shortcut;
import belay.app.ui.state.desk.Summaries;
import belay.core.protocol.Overview;
import belay.core.protocol.Summary;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Draws a line of the palette. */
final class OptionCell extends ListCell<Option> {
  @Override
  protected void updateItem(@Nullable Option option, boolean empty) {
    super.updateItem(option, empty);
    Controls.mark(this, "heading", option instanceof Option.Heading);
    setGraphic(
        switch (option) {
          case null -> null;
          case Option.Heading(String text) -> label(text, "section");
          case Option.Do(Command command) -> command(command);
          case Option.Open(Summary conversation) -> conversation(conversation);
          case Option.Match(Summary conversation, Overview.Hit hit) ->
              new VBox(2, conversation(conversation), snippet(hit));
        });
    setAccessibleText(option == null ? null : words(option));
  }

  static String words(Option option) {
    return switch (option) {
      case Option.Heading(String text) -> text;
      case Option.Do(Command command) -> command.name();
      case Option.Open(Summary it) -> Summaries.title(it) + ", " + place(it);
      case Option.Match(Summary it, Overview.Hit hit) ->
          Summaries.title(it) + ": " + hit.before() + hit.match() + hit.after();
    };
  }

  private static Node command(Command command) {
    HBox line = Controls.row(Controls.elastic(label(command.name())));
    Shortcut shortcut = command.shortcut();
    if (shortcut != null) {
      line.getChildren()
          .add(Controls.rigid(label(shortcut.keys().getDisplayText(), "small", "muted")));
    }
    return line;
  }

  private static Node conversation(Summary conversation) {
    return Controls.row(
        Controls.elastic(Emoji.in(label(Summaries.title(conversation)))),
        label(place(conversation), "small", "muted", "place"));
  }

  private static String place(Summary conversation) {
    return Folders.name(conversation.folder()) + (conversation.archived() ? " · archived" : "");
  }

  private static Node snippet(Overview.Hit hit) {
    return styled(
        new HBox(
            Controls.rigid(label(hit.before(), "small", "muted")),
            label(hit.match(), "small", "accent", "strong"),
            Controls.elastic(label(hit.after(), "small", "muted"))),
        "snippet");
  }
}
