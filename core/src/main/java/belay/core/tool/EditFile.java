package belay.core.tool;

import belay.core.conversation.About;
import belay.core.protocol.Label;
import belay.core.workspace.edit.Edit;
import belay.core.workspace.edit.Mismatch;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replaces text in a file, in one place or several. */
final class EditFile implements Tool<EditFile.Args> {
  record Args(
      String path,
      @Nullable String oldText,
      @Nullable String newText,
      @Hint("Replace every occurrence") @Nullable Boolean all,
      @Hint("Several edits, made in order, all or none") @Nullable List<Part> edits) {}

  record Part(String oldText, String newText, @Nullable Boolean all) {}

  @Override
  public About<Args> about() {
    return new About<>(
        "edit_file",
        "Replaces old_text, which must occur exactly once in the file, with new_text. Copy old_text exactly, with its indentation and just enough around it to be unique.",
        Args.class);
  }

  @Override
  public boolean isOfferedTo(Role agent) {
    return agent != Role.READ_ONLY_SUBAGENT;
  }

  @Override
  public Label label(Args args) {
    return new Label("Editing", "Edited", args.path());
  }

  @Override
  public Result run(Args args, Call call) throws ToolFailure, IOException {
    List<Edit> edits = edits(args);
    var change = FileChange.open(args.path(), call);
    if (!change.before().exists()) {
      throw new NoSuchFileException(args.path());
    }
    String text = change.before().text();
    var remarks = new StringBuilder();
    for (int i = 0; i < edits.size(); i++) {
      if (call.interruption().cause().isPresent()) {
        throw new ToolFailure("not run", "The turn was interrupted, so nothing was written.");
      }
      String which = edits.size() == 1 ? "" : "Edit " + (i + 1) + ": ";
      try {
        Edit.Applied applied = edits.get(i).applyTo(text);
        text = applied.text();
        if (applied.near()) {
          remarks.append(
              " " + which + "old_text differed in blanks or quotes; the file's style was kept.");
        } else if (applied.places() > 1) {
          remarks.append(" " + which + applied.places() + " places were changed.");
        }
      } catch (Mismatch mismatch) {
        throw new ToolFailure(
            mismatch.isAmbiguous() ? "text not unique" : "text not found",
            "Nothing was written. " + which + mismatch.getMessage());
      }
    }
    if (text.equals(change.before().text())) {
      throw new ToolFailure("no change", "That would leave the file as it is.");
    }
    return change.save(text, remarks.toString());
  }

  private static List<Edit> edits(Args args) throws ToolFailure {
    List<Part> parts = new ArrayList<>(args.edits() == null ? List.of() : args.edits());
    // Some models fill in every argument, with empty text for those that they do not mean.
    if (parts.isEmpty() || isGiven(args.oldText()) || isGiven(args.newText())) {
      if (args.oldText() == null || args.newText() == null) {
        throw ToolFailure.badArguments(
            "The argument %s is missing. Nothing was done."
                .formatted(args.oldText() == null ? "old_text" : "new_text"));
      }
      parts.addFirst(new Part(args.oldText(), args.newText(), args.all()));
    }
    if (parts.stream().anyMatch(part -> part.oldText().isEmpty())) {
      throw ToolFailure.badArguments("old_text is empty. To create a file, use write_file.");
    }
    return parts.stream()
        .map(part -> new Edit(part.oldText(), part.newText(), Boolean.TRUE.equals(part.all())))
        .toList();
  }

  private static boolean isGiven(@Nullable String text) {
    return text != null && !text.isEmpty();
  }
}
