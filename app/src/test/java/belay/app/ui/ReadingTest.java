package belay.app.ui;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Invented;
import belay.app.ui.state.fold.Place;
import belay.app.ui.state.fold.Rows;
import belay.app.ui.state.fold.Unread;
import belay.core.protocol.Mode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextArea;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What can be done with the text of a transcript, with the mouse and without it. */
class ReadingTest extends WindowCase {
  private static final String FAMILY = "👨‍👩‍👧";

  @Test
  void aTableLinesUpAndEmojiAreSelectedAsTheirText() {
    start(
        Mode.ASK,
        Answer.text(
            "| Who | Note | N |\n|-|-|-:|\n| "
                + FAMILY
                + "🇯🇵 one | "
                + "long ".repeat(40)
                + "| 1 |\n| 👍🏽 two | short | 22 |\n\n- [x] done © 1️⃣ ~~not~~"));
    user.say("go");
    user.hears("not");
    assertThat(
            user.read(
                () ->
                    user.all(".transcript .emoji").stream().map(Node::getAccessibleText).toList()))
        .containsExactlyInAnyOrder(FAMILY, "🇯🇵", "👍🏽", "1️⃣");
    assertThat(
            user.read(
                () ->
                    user.all(".table-row > .rich-text").stream()
                        .map(Node::getLayoutX)
                        .distinct()
                        .count()))
        .isEqualTo(3);

    user.robot.clickOn(user.read(() -> User.centre(user.find(".run", " two").orElseThrow())), 2);
    assertThat(copied()).isEqualTo("two");
    shiftClick("22");
    assertThat(copied()).startsWith("two\tshort\t");
    user.robot.clickOn(user.read(() -> User.centre(user.find(".run", "short").orElseThrow())), 3);
    assertThat(copied()).isEqualTo("👍🏽 two\tshort\t22");

    user.robot.type(LEFT).type(HOME).type(LEFT).type(HOME).type(LEFT).type(HOME).push(SHIFT, RIGHT);
    assertThat(copied()).isEqualTo("👍🏽");
  }

  @Test
  void theKeyboardSelectsUnfoldsCopiesAndFollows() {
    start(
        Mode.ASK,
        Answer.text("[the docs](https://example.test/a) say so\n\n```sh\nls -l\npwd\n```")
            .thinking("musing"));
    user.say("my question");
    user.hears("pwd");
    user.sees(".code", "pwd");
    user.robot.push(SHORTCUT, SHIFT, R);
    user.sees(".address", "Enter: Copy the code");
    user.robot.type(ENTER);
    assertThat(user.clipboard()).isEqualTo("ls -l\npwd");

    user.robot.type(UP, 3).type(HOME).type(ENTER);
    assertThat(user.browsed).containsExactly("https://example.test/a");
    user.robot.push(CONTROL, SHIFT, RIGHT).push(CONTROL, SHIFT, RIGHT);
    assertThat(copied()).isEqualTo("the docs");
    user.robot.type(UP).type(SPACE);
    user.sees(".fold-body", "musing");
    user.robot.push(SHORTCUT, HOME).push(SHIFT, DOWN).push(SHIFT, DOWN).push(SHIFT, END);
    assertThat(copied()).isEqualTo("my question\n\nThought\nmusing\n\nthe docs say so");

    user.robot.type(ESCAPE);
    user.until(() -> user.all(".message").getFirst().isFocused());
  }

  @Test
  void findReachesUnparsedAndFoldedRowsOfALongConversation() throws IOException {
    new Invented(1).store(user.home, "long", user.project, 1500, 600);
    Path log = user.home.data().resolve("conversations/long/log.jsonl");
    String events =
        Files.readString(log)
            .replaceFirst(
                "(\"ModelReplied\".*?\"text\":\")", "$1A **Nee**dle and a needle.\\\\n\\\\n")
            .replaceFirst(
                "(?s)(.{200000}.*?\"CallEnded\"[^\n]*?\"text\":\")([^\n]*\\d\\d lines\"}})",
                "$1hidden needle\\\\n$2");
    Files.writeString(log, events);
    start(Mode.FULL);
    user.click(".conversations .item");
    user.sees(".prose", Invented.END);
    user.until(() -> !user.desk().current().isPartial());

    user.robot.push(SHORTCUT, F).write("NEEDLE");
    user.sees(".find-status", "3 of 3");
    user.until(
        () ->
            user.all(".fold:current .text-area").stream()
                .anyMatch(it -> ((TextArea) it).getSelectedText().equals("needle")));
    user.robot.type(ENTER);
    user.sees(".find-status", "1 of 3");
    user.sees(".current-match", "");
    user.robot.push(SHORTCUT, SHIFT, R);
    assertThat(copied()).isEqualTo("Needle");
    user.robot.push(SHORTCUT, A);
    assertThat(copied())
        .contains("A Needle and a needle.")
        .endsWith(Invented.END)
        .doesNotContain("```");
    user.robot.type(ESCAPE);
    user.seesNo(".find-bar");

    user.restart();
    user.sees(".prose", "and a needle.");
    user.robot.interact(() -> user.desk().openAt("long", Invented.END, Long.MAX_VALUE));
    user.sees(".find-status", "1 of 1");
    user.sees(".prose", Invented.END);
  }

  @Test
  void theTextStaysPutWhileRepliesAboveItAreParsed() throws IOException {
    new Invented(2).store(user.home, "long", user.project, 1000, 100);
    start(Mode.FULL);
    user.click(".conversations .item");
    user.sees(".prose", Invented.END);
    user.until(() -> !user.desk().current().isPartial());
    Rows rows = user.read(() -> user.desk().current().conversation().rows());
    long unread = user.read(() -> rows.stream().filter(Unread.class::isInstance).count());
    assertThat(unread).isGreaterThan(300);

    user.robot.interact(
        () -> {
          ScrollBar bar = (ScrollBar) user.all(".rows > .scroll-bar").getFirst();
          bar.setValue(bar.getMax() / 2);
        });
    user.sees(".to-end", "");
    user.seesNo(".unread");
    Place middle = user.read(() -> user.desk().current().bookmark().place().orElseThrow());
    int size = user.read(rows::size);
    user.robot.type(KeyCode.PAGE_UP, 5).type(KeyCode.PAGE_DOWN, 5);
    user.until(() -> user.desk().current().bookmark().place().orElseThrow().equals(middle));
    assertThat(user.read(rows::size)).isGreaterThan(size);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyFilesOfTheWorkspaceOpenInTheEditor() throws IOException {
    Path opened = user.project.resolveSibling("opened");
    Path editor =
        Files.writeString(
            user.project.resolveSibling("editor"), "#!/bin/sh\necho \"$@\" >>'" + opened + "'\n");
    assertThat(editor.toFile().setExecutable(true)).isTrue();
    Files.createFile(opened);
    user.home
        .preferences()
        .update(it -> it.withEditor('"' + editor.toString() + "\" +{line} {file}"));
    Path file = Files.writeString(user.project.resolve("-a.py"), "one\n");
    Files.createSymbolicLink(user.project.resolve("out"), editor);
    start(
        Mode.FULL,
        Answer.call("read_file", Map.of("path", "-a.py")),
        Answer.text("`../editor` `out` `none.py:1` `.` `-a.py:12` [there](-a.py#L7)"));
    user.say("go");
    user.hears("there");
    user.sees(".run:link", "there");
    assertThat(user.read(() -> user.all(".run:link").stream().map(User::words).toList()))
        .containsExactlyInAnyOrder("-a.py:12", "there");

    user.click(".run", "out");
    user.click(".run", "-a.py:12");
    user.until(() -> Files.readAllLines(opened).size() == 1);
    user.click(".run", "there");
    user.until(() -> Files.readAllLines(opened).size() == 2);
    user.click(".object:link");
    user.until(() -> Files.readAllLines(opened).size() == 3);
    assertThat(Files.readAllLines(opened))
        .containsExactly("+12 " + file, "+7 " + file, "+1 " + file);
    user.seesNo(".fold-body");

    Files.delete(file);
    user.click(".run", "there");
    user.sees("-a.py is no longer in this project.");
  }

  @Test
  void aPictureThatWasReadIsShownAndEnlarges() throws IOException {
    ImageIO.write(
        new BufferedImage(600, 400, BufferedImage.TYPE_INT_RGB),
        "png",
        user.project.resolve("a.png").toFile());
    start(
        Mode.FULL,
        Answer.call("read_file", Map.of("path", "a.png")),
        Answer.text("![far](https://example.test/b.png)"));
    user.say("go");
    user.hears("far");
    user.sees(".run:link", "far");
    user.click(".thumbnail .image-view");
    user.until(
        () ->
            user.all(".enlarged .image-view").stream()
                .anyMatch(it -> ((ImageView) it).getImage().getWidth() == 600));
    user.robot.type(ESCAPE);
    user.seesNo(".enlarged");
    assertThat(user.read(() -> user.all(".transcript .image-view"))).hasSize(1);
  }

  /** The robot without a display holds no key down for the mouse. */
  private void shiftClick(String text) {
    user.robot.interact(
        () -> {
          Point2D at = user.find(".run", text).orElseThrow().localToScene(0, 0);
          for (var type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            user.stage
                .getScene()
                .getFocusOwner()
                .fireEvent(
                    new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        true,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        true,
                        null));
          }
        });
  }

  private String copied() {
    user.robot.push(SHORTCUT, C);
    return user.clipboard();
  }
}
