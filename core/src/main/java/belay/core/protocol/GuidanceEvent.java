package belay.core.protocol;

import java.util.ArrayList;
import java.util.List;

/** Instructions or a skill have reached the model. */
public sealed interface GuidanceEvent extends Stored {
  /** For the person: what was loaded. */
  String headline();

  /** What the model is given. */
  String text();

  /** For the person: each names a file, and what is wrong with it. */
  default List<String> problems() {
    return List.of();
  }

  /** From here on the system prompt ends with this text. */
  record GuidanceLoaded(List<String> files, int skills, List<String> problems, String text)
      implements GuidanceEvent {
    @Override
    public String headline() {
      List<String> parts = new ArrayList<>(files);
      if (skills > 0) {
        parts.add(Words.count(skills, "skill"));
      }
      return loaded(parts);
    }
  }

  /** The agent has come to a subfolder with instructions of its own, which join the history. */
  record FolderGuidanceLoaded(List<String> files, List<String> problems, String text)
      implements GuidanceEvent {
    @Override
    public String headline() {
      return loaded(files);
    }
  }

  /** The user's message named a skill, whose text follows it in the history. */
  record SkillInvoked(String name, String text) implements GuidanceEvent {
    @Override
    public String headline() {
      return "Loaded the skill " + name;
    }
  }

  private static String loaded(List<String> parts) {
    return "Loaded " + (parts.isEmpty() ? "no instructions" : String.join(", ", parts));
  }
}
