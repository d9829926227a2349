package belay.core.engine;

import belay.core.git.GitHead;
import belay.core.protocol.Overview;
import belay.core.protocol.Reply;
import java.nio.file.Path;

/** Serves the requests that find and name conversations. */
record OverviewHandler(Conversations conversations, Services services, Searches searches) {
  Reply answer(Overview<?> request, Client client) throws InterruptedException {
    return switch (request) {
      case Overview.Search search -> searches.answer(search, client);
      case Overview.ReadBranch(String folder) ->
          new Overview.Branch(GitHead.branch(Path.of(folder)).orElse(""));
      case Overview.SuggestTitle(String id) -> {
        new Titler(conversations.get(id), services).suggest();
        yield new Reply.Done();
      }
    };
  }
}
