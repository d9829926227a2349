package belay.core.guidance;

import java.util.List;

/**
 * What a conversation's first turn would load, without a conversation.
 *
 * @param problems a sentence for each, which names the file and the cause
 */
public record Survey(List<String> names, List<String> problems) {
  public static Survey ofInstructions(Sources sources) {
    var reading = new Reading(sources);
    return new Survey(Instructions.standing(reading).files(), reading.problems());
  }

  public static Survey ofSkills(Sources sources) {
    var reading = new Reading(sources);
    var skills = new Skills(reading);
    var _ = skills.list(); // It notes if there are too many to list.
    return new Survey(skills.all().stream().map(Skill::name).toList(), reading.problems());
  }
}
