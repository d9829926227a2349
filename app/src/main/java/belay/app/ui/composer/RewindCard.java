package belay.app.ui.composer;

import static belay.app.ui.look.Controls.button;
import static belay.app.ui.look.Controls.label;
import static java.util.stream.Collectors.joining;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Scroller;
import belay.app.ui.look.Visible;
import belay.app.ui.state.chat.Chat;
import belay.app.ui.state.chat.Rewinding;
import belay.app.ui.state.desk.Desk;
import belay.app.ui.state.fold.Conversation;
import belay.app.ui.state.fold.Row;
import belay.core.protocol.Change;
import belay.core.protocol.Changes;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Says what going back to a message would do, and offers a fork instead. */
final class RewindCard extends VBox {
  private static final int NAMED = 6;

  private final Rewinding model;
  private final Conversation conversation;
  private final Label heading = label("", "strong");
  private final Label effect = Controls.wrapped("", "small", "muted");
  private final CheckBox files = new CheckBox();
  private final Label caveats = Controls.wrapped("", "small", "muted");
  private final Label fault = Controls.wrapped("", "small", "danger");
  private final Button rewind;

  RewindCard(Desk desk, Chat chat) {
    model = chat.rewinding();
    conversation = chat.conversation();
    rewind = button("Rewind and edit", () -> model.confirm(files.isSelected()), "primary");
    Button fork =
        button(
            "Edit in a fork",
            () -> {
              desk.filer().fork(chat.id(), model.message().orElseThrow());
              model.cancel();
            });
    Controls.name(fork, "Leave this conversation and the files as they are, and go on in a copy");
    files.setMnemonicParsing(false);
    files.setWrapText(true);
    files.setMinHeight(USE_PREF_SIZE);
    files.setSelected(true);
    getStyleClass().addAll("sheet", "rewind");
    getChildren()
        .addAll(
            heading,
            new Scroller(Controls.styled(new VBox(effect, files, caveats), "effects")),
            fault,
            Controls.row(fork, Controls.spacer(), button("Cancel", model::cancel), rewind));
    Controls.whileShown(this, () -> model.watch(this::draw));
  }

  private void draw() {
    Controls.show(this, model.message().isPresent());
    heading.setText(
        "Go back to “"
            + Words.headline(model.message().map(Row.Message::text).orElse(""), 60)
            + "”?");
    effect.setText(
        (conversation.isWorking() ? "The turn ends. " : "")
            + "The agent forgets this message and all after it, and you get it back to edit.");
    List<Change> undoable = model.undoable();
    files.setText("Also undo the agent's edits to " + names(undoable));
    Controls.show(files, !undoable.isEmpty());
    boolean looking = model.preview().isEmpty() && model.fault().isEmpty();
    Controls.say(
        caveats,
        looking ? "Looking for changed files…" : model.preview().map(this::caveats).orElse(""));
    Controls.say(fault, model.fault());
    rewind.setDisable(looking || model.isUnderWay());
  }

  private String caveats(Changes preview) {
    List<String> lines = new ArrayList<>();
    if (!model.staying().isEmpty()) {
      lines.add(
          "What commands or others changed stays, in "
              + names(model.staying())
              + ". You can undo it under Changes.");
    }
    if (preview.total() > preview.files().size()) {
      lines.add(
          Words.count(preview.total() - preview.files().size(), "further file")
              + " will stay as they are.");
    }
    lines.addAll(preview.warnings());
    lines.add(preview.movedHead());
    preview.jobs().stream()
        .limit(NAMED)
        .forEach(command -> lines.add("Goes on running: " + Words.headline(command, 60)));
    return lines.stream().filter(line -> !line.isEmpty()).collect(joining("\n"));
  }

  private static String names(List<Change> changes) {
    return changes.stream()
            .limit(NAMED)
            .map(change -> Visible.line(change.path()))
            .collect(joining(", "))
        + (changes.size() > NAMED ? " and " + (changes.size() - NAMED) + " more" : "");
  }
}
