package belay.core.worktree;

import belay.core.protocol.Change;
import belay.core.protocol.WorktreeRequest;
import java.util.ArrayList;
import java.util.List;

/**
 * One file on its way into the project.
 *
 * @param before what the project has; in a clash, what the worktree began with
 * @param remark why it clashes, or what a diff would not show
 */
record Arrival(String path, Version before, Version after, boolean clashes, String remark) {
  static Arrival taken(String path, Version before, Version after, boolean merged) {
    List<String> remarks = new ArrayList<>(merged ? List.of("merged with your change") : List.of());
    if (after.isLink()) {
      remarks.add("symbolic link");
    } else if (after.exists() && after.isExecutable() != before.isExecutable()) {
      remarks.add(after.isExecutable() ? "executable" : "no longer executable");
    }
    return new Arrival(path, before, after, false, String.join(", ", remarks));
  }

  static Arrival clashing(String path, Version.Pair change, String why) {
    return new Arrival(path, change.before(), change.after(), true, why);
  }

  WorktreeRequest.Incoming describe() {
    Change.Kind kind =
        !after.exists()
            ? Change.Kind.DELETED
            : before.exists() ? Change.Kind.CHANGED : Change.Kind.CREATED;
    return new WorktreeRequest.Incoming(path, kind, clashes, remark, before.blob(), after.blob());
  }
}
