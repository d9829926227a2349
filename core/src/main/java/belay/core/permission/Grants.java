package belay.core.permission;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the user has settled for one conversation alone, until Belay quits. */
public final class Grants {
  /** The origins that may be fetched. */
  final Set<String> hosts = ConcurrentHashMap.newKeySet();

  /** The answer about the network, which comes before the project's. */
  final AtomicReference<@Nullable Boolean> network = new AtomicReference<>();
}
