package belay.core.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a client asks in order to show a conversation. None of it changes anything. */
public sealed interface Reading<R extends Reply> extends Request.Query<R> {
  /** The last events of a long log, in a time that does not grow with it. None of a short log. */
  record Glimpse(String conversation) implements Reading<Ending>, Patient {}

  /** Finds a file by a name that is absolute, or relative to the conversation's folder. */
  record Locate(String conversation, String name) implements Reading<Located>, Patient {}

  record Ending(List<Update> updates) implements Reply {}

  /** The real path. It is absent unless that is a regular file within the folder. */
  record Located(@Nullable String path) implements Reply {}
}
