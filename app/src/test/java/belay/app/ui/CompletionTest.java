package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.core.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What "@", "/", "!" and the arrow keys do in the composer. */
class CompletionTest extends WindowCase {
  @Test
  void aFileIsFoundBeforeTheFirstMessageAlsoIfItIsNew() throws IOException {
    start(Mode.ASK, Answer.text("Read."));
    user.robot.write("@");
    user.sees(".suggestions", "No file of this project matches.");
    user.robot.type(KeyCode.ESCAPE, KeyCode.BACK_SPACE);
    user.seesNo(".suggestions");
    Files.writeString(
        Files.createDirectory(user.project.resolve("my docs")).resolve("plan b.md"), "the plan");

    user.robot.write("See @myd");
    user.sees(".suggestion", "my docs/");
    user.robot.type(KeyCode.TAB);
    user.seesDraft("See @\"my docs/");
    user.say("pb");
    user.seesDraft("See @\"my docs/plan b.md\" ");
    user.robot.type(KeyCode.ENTER);
    user.hears("Read.");
    assertThat(lastAsked()).contains("1\tthe plan").endsWith("See @\"my docs/plan b.md\"");
  }

  @Test
  void aSlashRunsACommandButAPathIsAMessage() {
    start(Mode.ASK, Answer.text("A folder."));
    user.say("/compact");
    user.sees("cannot be done now");
    user.fill(".message", "/usr/bin");
    user.robot.type(KeyCode.ENTER);
    user.hears("A folder.");
    assertThat(lastAsked()).isEqualTo("/usr/bin");

    user.robot.write("/");
    user.sees(".suggestions", "/settings");
    user.say("ne");
    user.sees("What shall we work on?");
    assertThat(server.requests()).hasSize(1);
  }

  @Test
  void aSlashOffersSkillsBeforeTheFirstMessage() throws IOException {
    Files.writeString(
        Files.createDirectories(user.project.resolve(".agents/skills/greet")).resolve("SKILL.md"),
        "---\ndescription: Says hello\nargument-hint: \"[who]\"\n---\nGreet $ARGUMENTS.");
    start(Mode.ASK, Answer.text("Hello."), Answer.text("Again."));
    user.robot.write("/gr");
    user.sees(".suggestion", "[who] Says hello");
    user.robot.type(KeyCode.ENTER);
    user.say("Ada");
    user.hears("Hello.");
    assertThat(lastAsked()).contains("Greet Ada.");

    user.robot.write("/greet");
    user.sees(".suggestion", "Says hello");
    user.robot.type(KeyCode.ENTER);
    user.hears("Again.");
    user.seesNo(".suggestions");
  }

  @Test
  void aCommandRunsUnaskedAsTheFirstActAndTheModelHearsOfItLater() {
    start(Mode.ASK, Answer.text("It printed 42."));
    user.robot.write("!e");
    user.sees("outside the sandbox");
    user.say("cho out-$((6*7))");
    user.sees("You ran");
    user.sees("out-42");
    user.sees(".fold", "completed");
    user.say("And?");
    user.hears("It printed 42.");
    assertThat(server.requests()).hasSize(1);
    assertThat(server.requests().getFirst().body().toString())
        .containsSubsequence("job j1: completed", "out-42", "And?");
  }

  @Test
  void theArrowsWalkThroughWhatWasSentAndKeepTheDraft() {
    start(Mode.ASK, Answer.text("One."), Answer.text("Two."), Answer.text("Three."));
    user.say("first");
    user.hears("One.");
    user.say("second");
    user.hears("Two.");
    user.robot.write("a").push(KeyCode.SHIFT, KeyCode.ENTER).write("b").type(KeyCode.UP);
    assertThat(user.draft()).isEqualTo("a\nb");
    user.robot.type(KeyCode.UP, 3);
    assertThat(user.draft()).isEqualTo("first");
    user.robot.type(KeyCode.DOWN, 2);
    assertThat(user.draft()).isEqualTo("a\nb");

    user.robot.type(KeyCode.UP, 2).type(KeyCode.ENTER);
    user.hears("Three.");
    assertThat(lastAsked()).isEqualTo("second");
    assertThat(user.draft()).isEqualTo("a\nb");
  }
}
