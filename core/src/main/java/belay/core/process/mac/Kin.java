package belay.core.process.mac;

import belay.core.process.mac.Facts.Status;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The processes that are in one of some sessions, fit the clues, or have such a parent. A session
 * that a member is seen to lead is added, since all in it descend from that member.
 */
final class Kin implements Observed {
  private static final int LAUNCHD = 1;

  private final Facts facts;
  private final Clues clues;

  /** When the leader of each session began, by the session's id, which is the leader's. */
  private final Map<Integer, Long> sessions;

  Kin(Facts facts, Clues clues, Map<Integer, Long> sessions) {
    this.facts = facts;
    this.clues = clues;
    this.sessions = new ConcurrentHashMap<>(sessions);
  }

  Map<Integer, Long> sessions() {
    return Map.copyOf(sessions);
  }

  /** Learns of new sessions, and forgets those that are empty before their ids are used again. */
  void review() {
    var _ = members();
    sessions.keySet().removeIf(session -> !isInhabited(session));
  }

  private boolean isInhabited(int session) {
    return owns(session)
        && (facts.status(session).isPresent()
            || anyMatch(
                pid ->
                    facts
                        .status(pid)
                        .map(
                            found -> found.session() == session ? Kinship.MEMBER : Kinship.STRANGER)
                        .orElse(Kinship.GONE)));
  }

  @Override
  public Facts facts() {
    return facts;
  }

  @Override
  public Kinship kinship(int pid) {
    Optional<Status> found = facts.status(pid);
    if (found.isEmpty()) {
      return Kinship.GONE;
    }
    Status status = found.get();
    if (owns(status.session())) {
      return Kinship.MEMBER;
    }
    // Most processes are older, and this spares them the costly look at their environment.
    if (status.own() && facts.started(pid).orElse(Long.MAX_VALUE) < clues.since()) {
      return Kinship.STRANGER;
    }
    if ((status.own() && clues.fit(facts, pid))
        || (status.parent() > LAUNCHD && kinship(status.parent()) == Kinship.MEMBER)) {
      if (status.session() == pid) {
        facts.started(pid).ifPresent(started -> sessions.put(pid, started));
      }
      return Kinship.MEMBER;
    }
    // One that exited meanwhile shows no clues, whoever's it was.
    return facts.status(pid).isPresent() ? Kinship.STRANGER : Kinship.GONE;
  }

  /** No process gets the id of a session that exists, so another bearer proves that ours ended. */
  private boolean owns(int session) {
    Long leader = sessions.get(session);
    if (leader == null) {
      return false;
    }
    if (facts.started(session).orElse(leader) == leader.longValue()) {
      return true;
    }
    sessions.remove(session, leader);
    return false;
  }

  /** A census comes first, since a child that is known only by its parent is lost with that. */
  @Override
  public Set<Long> kill() {
    var _ = members();
    return Observed.super.kill();
  }
}
