package belay.core.protocol;

import java.util.List;

/** What a window asks in order to find and name conversations. */
public sealed interface Overview<R extends Reply> extends Request.Query<R> {
  /**
   * Finds the latest conversations, archived or not, whose transcripts hold the text in any letter
   * case. It gives up once the same client has made a search with a higher number. It reads a
   * hundred at a time, and goes on when it is asked again. A blank text finds nothing, and makes
   * the next search quick.
   */
  record Search(String text, long number) implements Overview<Hits> {}

  /**
   * Asks the model for a title, unless the conversation has been given one or was asked about
   * before. A turn that starts meanwhile comes first, and leaves the question open.
   */
  record SuggestTitle(String conversation) implements Overview<Reply.Done>, Patient {}

  record ReadBranch(String folder) implements Overview<Branch>, Patient {}

  /**
   * The hits so far: one for each conversation, the latest first.
   *
   * @param complete whether every conversation has been searched
   * @param left how many the search would go on to, if it were asked again
   */
  record Hits(List<Hit> all, boolean complete, int left) implements Reply {}

  /**
   * A match in the stored event with this number, and a few words on either side.
   *
   * @param transcript the id of a conversation, or a {@link SubagentId}
   */
  record Hit(String transcript, long seq, String before, String match, String after) {}

  /** Git's branch, or the commit where there is none. Empty outside a repository. */
  record Branch(String name) implements Reply {}
}
