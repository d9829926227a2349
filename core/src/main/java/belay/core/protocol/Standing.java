package belay.core.protocol;

/** A request whose effect lasts. A client that has lost its connection asks it again. */
public interface Standing {
  /** It stands until another with the same topic. */
  default String topic() {
    return getClass().getSimpleName();
  }
}
