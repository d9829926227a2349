package belay.app.ui.state.chat;

import belay.app.settings.Provider;
import belay.app.ui.state.fold.Place;
import belay.core.model.Tuning;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the user left off.
 *
 * @param open the conversation on show; {@link #NEW} for one that has no message yet
 * @param folders the latest first
 * @param places only of conversations that were left elsewhere than at their end
 * @param unseen the conversations with news that the user has yet to look at
 */
public record Memory(
    String open,
    List<String> folders,
    Map<String, String> drafts,
    Map<String, Place> places,
    Map<String, Pick> models,
    Set<String> unseen) {
  public static final String NEW = "new";
  public static final Memory BLANK =
      new Memory(NEW, List.of(), Map.of(), Map.of(), Map.of(), Set.of());
  private static final int FOLDERS = 8;

  /** What is remembered of a conversation's model. The rest is in the settings. */
  public record Pick(Provider.Name name, Tuning.@Nullable Effort effort) {
    public static Pick of(Provider provider) {
      return new Pick(provider.name(), provider.effort());
    }
  }

  public Memory {
    Objects.requireNonNull(open);
    folders = List.copyOf(folders);
    drafts = Map.copyOf(drafts);
    places = Map.copyOf(places);
    models = Map.copyOf(models);
    unseen = Set.copyOf(unseen);
  }

  public Memory withOpen(String id) {
    return new Memory(id, folders, drafts, places, models, unseen);
  }

  Memory withFolder(String folder) {
    List<String> recent =
        Stream.concat(Stream.of(folder), folders.stream()).distinct().limit(FOLDERS).toList();
    return new Memory(open, recent, drafts, places, models, unseen);
  }

  public Memory withDraft(String id, String draft) {
    return new Memory(
        open, folders, with(drafts, id, draft.isEmpty() ? null : draft), places, models, unseen);
  }

  public Memory withPlace(String id, @Nullable Place place) {
    return new Memory(open, folders, drafts, with(places, id, place), models, unseen);
  }

  public Memory withModel(String id, @Nullable Pick pick) {
    return new Memory(open, folders, drafts, places, with(models, id, pick), unseen);
  }

  public Memory withUnseen(String id, boolean is) {
    Set<String> changed = new HashSet<>(unseen);
    var _ = is ? changed.add(id) : changed.remove(id);
    return new Memory(open, folders, drafts, places, models, changed);
  }

  static <V> Map<String, V> with(Map<String, V> map, String key, @Nullable V value) {
    Map<String, V> changed = new HashMap<>(map);
    changed.compute(key, (_, _) -> value);
    return changed;
  }
}
