package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.demo.Demo;
import belay.app.instance.Launch;
import belay.app.remote.ssh.OpenSsh;
import belay.app.settings.Key;
import belay.app.settings.Release;
import belay.app.support.Answer;
import belay.app.ui.fault.ErrorLog;
import belay.core.protocol.Mode;
import java.util.Map;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FaultsTest extends WindowCase {
  private static final String KEY = "a-saved-key-of-mine";

  private Thread.UncaughtExceptionHandler usual;

  @BeforeEach
  void spreadTheNet() {
    user.home.keys(Map.of()).save(server.baseUrl(), new Key.Saved(KEY));
    start(Mode.ASK, Answer.text("Alive."));
    usual = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(user.window.net);
  }

  @AfterEach
  void takeItDown() {
    Thread.setDefaultUncaughtExceptionHandler(usual);
  }

  private void worksOn() {
    user.click(".message");
    user.say("Alive?");
    user.sees(".transcript", "Alive.");
  }

  @Test
  void anErrorThatRepeatsOnAnyThreadIsShownAndLoggedOnceWithoutKeys() throws Exception {
    for (int time = 0; time < 200; time++) {
      Thread.startVirtualThread(
              () -> {
                throw new IllegalStateException("Bad " + KEY);
              })
          .join();
    }
    user.sees(".fault", "Bad [key hidden]");
    user.press("Copy the details");
    assertThat(user.clipboard()).contains(Release.name(), "FaultsTest").doesNotContain(KEY);
    assertThat(user.home.errorLog())
        .content()
        .containsOnlyOnce("IllegalStateException")
        .doesNotContain(KEY);
    user.click(".fault .icon");
    user.seesNo(".fault");
  }

  @Test
  void aFaultInABatchOfUpdatesHoldsUpNoOther() {
    user.robot.interact(
        () ->
            user.window
                .screens
                .client()
                .onNews(
                    (_, _) -> {
                      throw new IllegalStateException("In a batch");
                    }));
    worksOn();
    user.sees(".fault", "In a batch");
    user.seesNo(".state.accent");
  }

  private void breakTheLayout() {
    Pane dock = user.read(() -> (Pane) user.all(".dock").getFirst());
    user.robot.interact(
        () ->
            dock.getChildren()
                .add(
                    new Region() {
                      @Override
                      protected void layoutChildren() {
                        throw new IllegalStateException("In a pass");
                      }
                    }));
    user.until(() -> !user.all(".dock").contains(dock));
    user.sees(".fault", "In a pass");
  }

  @Test
  void aViewWhoseLayoutFailsIsMadeAnewAndThenGivenUp() {
    breakTheLayout();
    worksOn();
    breakTheLayout();
    user.press("Start over");
    server.then(Answer.text("Alive."));
    user.sees("What shall we work on?");
    worksOn();
  }

  @Test
  void aFaultAtTheStartIsShownInAWindow() {
    user.quit();
    Engines broken =
        new Engines() {
          @Override
          public Running start() {
            throw new IllegalStateException("At the start");
          }

          @Override
          public Running start(Demo demo) {
            return start();
          }

          @Override
          public OpenSsh ssh() {
            return user.ssh;
          }
        };
    user.robot.interact(
        () -> {
          user.stage = new Stage();
          user.window =
              new MainWindow(user.stage, user.home, user.home.keys(Map.of()), broken, _ -> {});
          var _ = user.window.show(new Launch(null, false));
        });
    user.sees(".fault", "At the start");
    user.sees("Start over");
  }

  @Test
  void theLogIsBounded() {
    var log = new ErrorLog(user.home.errorLog());
    for (int line = 0; line < 40; line++) {
      var error = new IllegalStateException("Bearer typed-key " + line + "x".repeat(100_000));
      error.setStackTrace(
          new StackTraceElement[] {new StackTraceElement("A", "b", "A.java", line)});
      log.record(Thread.currentThread(), error);
    }
    assertThat(user.home.errorLog())
        .content()
        .hasSize(200_000)
        .contains("[key hidden] 39x")
        .doesNotContain("typed-key");
  }
}
