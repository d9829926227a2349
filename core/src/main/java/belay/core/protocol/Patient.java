package belay.core.protocol;

/**
 * A request that does no harm when it is served late or twice. A client that has lost its
 * connection keeps it until that is back, where it would refuse another.
 */
public interface Patient {}
