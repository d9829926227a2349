package belay.app.remote.wire;

import belay.core.protocol.Reply;
import belay.core.protocol.Request;
import belay.core.protocol.Update;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.Set;

/** One line on the wire. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Frame {
  /** The server's first line. Its name changes with each start. */
  record Welcome(String server, Instant now) implements Frame {}

  /** The client's first line. It keeps its name when it comes back after a break. */
  record Hello(String client) implements Frame {}

  /**
   * A request. After a break it comes again under the same id, and is not served twice.
   *
   * @param open the ids of all that the client still waits for
   */
  record Asked(long id, Request<?> request, Set<Long> open) implements Frame {}

  record Replied(long id, Reply reply) implements Frame {}

  record Refused(long id, String reason) implements Frame {}

  record Told(Update update) implements Frame {}
}
