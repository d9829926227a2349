package belay.core.protocol;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Requests about the worktrees of conversations. */
public sealed interface WorktreeRequest<R extends Reply> extends Request.Query<R> {
  /** Refused, with the cause, if this folder cannot have a worktree. */
  record CheckRepository(String folder) implements WorktreeRequest<Head> {}

  /** As {@link Request.Create}. The branch is named after the first words of the topic. */
  record CreateInWorktree(String folder, Mode mode, String topic)
      implements WorktreeRequest<Summary> {}

  record FindWorktree(String conversation) implements WorktreeRequest<Presence> {}

  /** Makes a worktree that is gone anew: from its branch, or else from the project's HEAD. */
  record RestoreWorktree(String conversation) implements WorktreeRequest<Reply.Done> {}

  /** What the worktree has changed since it was made or last brought back. */
  record PreviewBringBack(String conversation) implements WorktreeRequest<Delivery> {}

  record ReadIncoming(String conversation, Incoming file)
      implements WorktreeRequest<IncomingDiff> {}

  /**
   * Changes all files of a preview in the project, or none. Refused if the preview is out of date.
   *
   * @param keepMine whether files that clash stay as they are; otherwise a clash refuses it all
   */
  record BringBack(String conversation, String preview, boolean keepMine)
      implements WorktreeRequest<Reply.Done> {}

  record PreviewRemoval(String conversation) implements WorktreeRequest<Removal> {}

  /**
   * Ends the work of every conversation in the worktree, then removes it. Commits are always kept.
   *
   * @param discard whether uncommitted work may be lost; otherwise any refuses the removal
   * @param preview if given, the work may be lost only while it is in the files of this preview
   */
  record RemoveWorktree(String conversation, boolean discard, @Nullable String preview)
      implements WorktreeRequest<Reply.Done> {
    public RemoveWorktree(String conversation, boolean discard) {
      this(conversation, discard, null);
    }
  }

  /** The answers. Their paths count from the top of the repository. */
  sealed interface Finding extends Reply {}

  /** Where a worktree would start, such as "main at 1a2b3c4". */
  record Head(String words) implements Finding {}

  record Presence(boolean there) implements Finding {}

  /**
   * What bringing back would do.
   *
   * @param id stands for the files on both sides
   * @param files the first of the total, with those that clash at the front
   * @param left what cannot be brought back, such as a nested repository
   */
  record Delivery(String id, List<Incoming> files, int total, int clashes, List<String> left)
      implements Finding {}

  /**
   * One file of a delivery.
   *
   * @param remark why it clashes, or what a diff does not show; may be empty
   * @param before git's name for its content before the change; empty if there is none
   */
  record Incoming(
      String path, Change.Kind kind, boolean clashes, String remark, String before, String after) {
    /** One word for a list. */
    public String verdict() {
      return clashes ? "clash" : kind.name().toLowerCase(Locale.ROOT);
    }
  }

  /** None for a file that is large or no text. */
  record IncomingDiff(@Nullable Diff diff) implements Finding {}

  /**
   * What removing a worktree would do.
   *
   * @param id stands for the names of all unsaved files
   * @param unsaved the first of the files whose state is neither committed nor in the project
   * @param commits how many are on no other branch, so that the worktree's branch stays
   * @param sharers the titles of the other conversations in it
   * @param jobs the commands that would be stopped
   */
  record Removal(
      String id,
      List<String> unsaved,
      int totalUnsaved,
      int commits,
      List<String> sharers,
      List<String> jobs)
      implements Finding {}
}
