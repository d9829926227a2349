package belay.app.ui;

import belay.app.support.Answer;
import belay.app.support.Invented;
import belay.app.ui.state.desk.Desk;
import belay.core.protocol.Mode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A benchmark of the real window. Each method prints rows of a table, and none is a test. */
abstract class BenchmarkCase extends WindowCase {
  static {
    System.setProperty(Hands.UNPAINTED, "false");
  }

  final Invented invented = new Invented(1);

  static void report(String work, String figures) {
    System.out.printf("| %s | %s |%n", work, figures);
  }

  static double percentile(List<Double> samples, double share) {
    return samples.stream().sorted().toList().get((int) Math.ceil(share * samples.size()) - 1);
  }

  /** Starts Belay in a window of 1440 by 900. */
  void begin(Answer... answers) {
    start(Mode.FULL, answers);
    user.sees(".message", "");
    user.robot.interact(
        () -> {
          user.stage.setX(0);
          user.stage.setY(0);
          user.stage.setWidth(1440);
          user.stage.setHeight(900);
        });
  }

  /**
   * The milliseconds from an action on the window's thread to the first frame that is as wanted.
   */
  double timed(Runnable action, BooleanSupplier wanted) {
    CompletableFuture<Long> reached = new CompletableFuture<>();
    Runnable look =
        () -> {
          long now = System.nanoTime();
          if (!reached.isDone() && wanted.getAsBoolean()) {
            reached.complete(now);
          }
        };
    long start =
        user.read(
            () -> {
              user.stage.getScene().addPostLayoutPulseListener(look);
              long now = System.nanoTime();
              action.run();
              return now;
            });
    long end = reached.join();
    user.robot.interact(() -> user.stage.getScene().removePostLayoutPulseListener(look));
    return (end - start) / 1e6;
  }

  /** To the first screen of a stored conversation. */
  double open(String id) {
    user.until(() -> user.desk().summaries().find(id).isPresent());
    Desk desk = user.read(user::desk);
    return timed(
        () -> desk.open(id),
        () -> desk.current().id().equals(id) && user.find(".prose", Invented.END).isPresent());
  }
}
