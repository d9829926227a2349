package belay.core.engine;

import belay.core.conversation.Journal;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.protocol.SubagentId;
import java.io.IOException;
import java.util.Optional;

/** Serves the requests that choose which events a client gets. */
record SubscriptionHandler(Conversations conversations, Services services) {
  void subscribe(Request.Subscribe request, Client client) {
    Optional<SubagentId> subagent = SubagentId.parse(request.conversation());
    if (subagent.isPresent()) {
      client.subscribe(transcript(subagent.get()), request.after());
      return;
    }
    Slot slot = conversations.get(request.conversation());
    client.subscribe(slot.journal(), request.after());
    client.deliver(Clients.news(slot.summary()));
    services.registry().refresh();
  }

  void watchJobs(boolean on, Client client) {
    client.watch(on);
    services.registry().refresh();
  }

  private Journal transcript(SubagentId id) {
    try {

      return services.transcripts().read(id);
    } catch (IOException failure) {
      throw new Refusal(
          "Could not open the subagent's transcript: " + failure.getMessage() + ".", failure);
    }
  }
}
