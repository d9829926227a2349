package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class JobsTest extends WindowCase {
  private static final String BUILD =
      "echo run >> runs; echo building; until [ -e go ]; do sleep 0.05; done; echo built";

  /** Its length marks the sleeps of one test, for a census that does not go through Belay. */
  private final String nap = "600." + Math.abs((long) UUID.randomUUID().hashCode());

  @Test
  void anExpiredWaitLeavesOneJobWhoseEndWakesTheAgent() throws IOException {
    start(
        Mode.FULL,
        Answer.shell(BUILD, 1),
        Answer.text("It goes on."),
        Answer.shell(BUILD, 1),
        Answer.text("Still the same one."),
        Answer.text("The build is done."));
    user.say("build");
    user.hears("It goes on.");
    user.sees(".fold", "goes on as job j1");
    user.sees(".job .tail", "building");
    user.sees(".conversations", "1 job");

    user.say("again");
    user.hears("Still the same one.");
    user.sees(".fold", "joined job j1");
    assertThat(user.read(() -> user.all(".job"))).hasSize(1);

    Files.createFile(user.project.resolve("go"));
    user.hears("The build is done.");
    assertThat(lastAsked()).contains("job j1: completed", "built\n</output>");
    assertThat(user.project.resolve("runs")).hasContent("run");
    user.sees(".note", "Belay told the agent: job j1 completed");
    user.sees(".job", "completed, exit 0");
    user.click(".fold-toggle", "Ran");
    user.sees(".fold-body", "building\nbuilt");
  }

  @Test
  void backgroundFreesTheAgentAndStopLeavesNoProcess() {
    String tree =
        "(trap '' TERM; sleep %1$s) & nohup sleep %1$s & echo up; sleep %1$s".formatted(nap);
    start(
        Mode.FULL,
        Answer.shell(tree, 600),
        Answer.text("I am free."),
        Answer.text("It was stopped."));
    user.say("serve");
    user.sees(".job", "agent is waiting");
    user.sees(".fold .tail", "up");
    user.until(() -> census() == 3);

    user.press("Background");
    user.hears("I am free.");
    assertThat(lastAsked()).startsWith("job j1: running");
    assertThat(census()).isEqualTo(3);

    user.click(".job .stop");
    user.sees(".job", "ended, 0 left");
    assertThat(census()).isZero();
    user.sees(".fold", "job j1 · stopped");
  }

  @Test
  void theKeyboardBackgroundsOneCommandAndStopsTheNext() {
    start(
        Mode.FULL,
        Answer.shell("sleep " + nap, 600),
        Answer.shell("echo second; sleep " + nap, 600));
    user.say("go");
    user.sees(".job", "agent is waiting");
    user.robot.push(KeyCode.SHORTCUT, KeyCode.B);
    user.sees(".fold .tail", "second");
    user.until(() -> census() == 2);
    user.robot.type(KeyCode.ESCAPE);
    user.sees(".ending", "Stopped.");
    user.until(() -> census() == 1);

    user.robot.push(KeyCode.SHORTCUT, KeyCode.J);
    user.seesNo(".jobs");
    user.press("goes on as job j1");
    user.until(() -> user.find(".job", "j1 ·").filter(Node::isFocused).isPresent());
    user.press("Stop all");
    user.until(() -> census() == 0);
  }

  @Test
  void closingTheWindowEndsItsJobsAndTheConversationSaysSo() {
    start(Mode.FULL, Answer.shell("sleep " + nap, 0), Answer.text("It goes on."));
    user.say("go");
    user.hears("It goes on.");
    user.sees(".job", "j1 ·"); // One that ends within a blink would leave no card.
    user.until(() -> census() == 1);
    user.restart();
    assertThat(census()).isZero();
    user.sees(".job", "stopped when Belay quit");
  }

  @Test
  void aDaemonIsFoldedAndItsPortOpensOnAClick() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Files.writeString(
        user.project.resolve("tool.sh"),
        "'%s' -m jdk.httpserver -b 127.0.0.1 -p 0 &".formatted(java));
    start(Mode.FULL, Answer.shell("sh tool.sh", 60), Answer.text("Built."));
    user.say("go");
    user.sees(".jobs", "1 daemon");
    user.seesNo(".job .stop");
    user.click(".toggle-button", "1 daemon");
    user.click(".port");
    user.until(() -> !user.browsed.isEmpty());
    String port = user.read(() -> User.words(user.all(".port").getFirst()).strip());
    assertThat(user.browsed).containsExactly("http://localhost" + port + "/");
  }

  private long census() {
    return ProcessHandle.allProcesses()
        .filter(it -> it.info().arguments().map(List::of).orElse(List.of()).equals(List.of(nap)))
        .count();
  }
}
