package belay.core.protocol;

import java.util.List;

/** Asks which skills a message in this folder can name, as in {@code /name arguments}. */
public record ListSkills(String folder) implements Request.Query<ListSkills.Offers> {
  /** The hint shows what arguments it takes, and may be empty. */
  public record Offer(String name, String hint, String description) {}

  public record Offers(List<Offer> all) implements Reply {}
}
