package belay.app.ui.sidebar;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import belay.core.protocol.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The conversations in one folder. */
record Project(String folder, List<Summary> conversations) {
  /** Keeps their order, and leaves out the archived. */
  static List<Project> of(Stream<Summary> conversations) {
    return conversations
        .filter(it -> !it.archived())
        .collect(groupingBy(Summary::folder, LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .map(it -> new Project(it.getKey(), it.getValue()))
        .toList();
  }
}
