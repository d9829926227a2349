package belay.core.engine;

import belay.core.conversation.Store;
import belay.core.protocol.Reading;
import belay.core.protocol.Reply;
import belay.core.protocol.Update;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves {@link Reading}. */
record ReadingHandler(Conversations conversations, Store store) {
  Reply answer(Reading<?> request) {
    return switch (request) {
      case Reading.Glimpse(String id) -> new Reading.Ending(glimpse(id));
      case Reading.Locate(String id, String name) ->
          new Reading.Located(locate(conversations.get(id).summary().workspace(), name));
    };
  }

  private List<Update> glimpse(String id) {
    try {
      return store.find(id).ending().stream()
          .map(entry -> new Update(id, entry.seq(), entry.at(), entry.event()))
          .toList();
    } catch (IOException _) {
      return List.of(); // Opening it says why.
    }
  }

  private static @Nullable String locate(String folder, String name) {
    try {
      Path root = Path.of(folder);
      Path named = root.resolve(name).normalize();
      // Merely to look at a share on another machine would connect to it.
      if (!root.isAbsolute() || !root.getRoot().equals(named.getRoot())) {
        return null;
      }
      Path file = named.toRealPath();
      return file.startsWith(root) && Files.isRegularFile(file) ? file.toString() : null;
    } catch (IOException | InvalidPathException _) {
      return null;
    }
  }
}
