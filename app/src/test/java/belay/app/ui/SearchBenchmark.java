package belay.app.ui;

import belay.app.ui.look.Shortcut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class SearchBenchmark extends BenchmarkCase {
  private static final int TRIALS = 9;

  @Test
  void throughAllConversations() throws IOException {
    for (int i = 0; i < 1000; i++) {
      invented.store(user.home, "c" + i, user.project, 100, 600);
    }
    begin();
    user.push(Shortcut.PALETTE);
    TextField field = user.read(() -> (TextField) user.all(".palette .text-field").getFirst());
    BooleanSupplier answered = () -> user.find(".palette > .status", "Searching").isEmpty();
    measure(
        "Search 1,000 conversations, a common word",
        _ -> timed(() -> field.setText(invented.word() + " " + invented.word()), answered));
    measure(
        "Search 1,000 conversations, no match",
        i -> timed(() -> field.setText("absent" + i), answered));
  }

  @Test
  void withinOneConversation() throws IOException {
    invented.store(user.home, "it", user.project, 10_000, 600);
    begin();
    open("it");
    user.until(() -> !user.desk().current().isPartial());
    user.push(Shortcut.FIND);
    TextField field = user.read(() -> (TextField) user.all(".find-bar .text-field").getFirst());
    measure(
        "Find in 10,000 messages",
        i ->
            timed(
                () -> field.setText("currency rounding".substring(0, 3 + i)),
                () -> user.find(".find-status", " of ").isPresent()));
  }

  @Test
  void forAFileToMention() throws IOException {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < 100_000; i++) {
      Path folder =
          Files.createDirectories(user.project.resolve("part" + i / 5000 + "/unit" + i / 50));
      names.add(List.of("Invoice", "Cache", "Server").get(i % 3) + i + ".java");
      Files.createFile(folder.resolve(names.getLast()));
    }
    begin();
    TextArea composer = user.read(() -> (TextArea) user.all(".message").getFirst());
    measure(
        "`@` over 100,000 files",
        i -> {
          String name = names.get(10_007 * (i + 1));
          return timed(
              () -> composer.replaceText(0, composer.getLength(), "@" + name),
              () -> user.find(".suggestion", name).isPresent());
        });
  }

  private static void measure(String work, IntToDoubleFunction trial) {
    List<Double> times = IntStream.range(0, TRIALS).mapToDouble(trial).boxed().toList();
    report(
        work,
        "%.0f ms at first, then %.0f ms"
            .formatted(times.getFirst(), percentile(times.subList(1, TRIALS), 0.5)));
  }
}
