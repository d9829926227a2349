package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Release;
import belay.app.support.Answer;
import belay.app.ui.frame.Workbench;
import belay.app.ui.menu.SystemMenus;
import belay.core.protocol.Mode;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class MenusTest extends WindowCase {
  @Test
  @DisabledOnOs(OS.MAC)
  void theMenusOpenByKeyAndEditWhatHasTheFocus() {
    start(Mode.ASK);
    user.robot.write("old").type(KeyCode.F10);
    user.sees(".menu-item:focused", "File");
    user.robot.type(KeyCode.DOWN, KeyCode.RIGHT);
    user.sees(".menu-item:focused", "Undo");
    user.robot.type(KeyCode.DOWN, 5).type(KeyCode.ENTER);
    user.seesNo(".context-menu");
    user.robot.write("new");
    assertThat(user.draft()).isEqualTo("new");

    user.robot.push(KeyCode.ALT, KeyCode.LEFT);
    assertThat(user.read(() -> user.all(".context-menu"))).isEmpty();
    user.robot.type(KeyCode.ALT);
    user.click(".menu-item", "Help");
    user.click(".menu-item", "About Belay");
    user.sees(Release.name());
  }

  @Test
  void theMenuBarOfMacOsHasTheUsualMenusAndQuitsThroughTheGuard() {
    start(Mode.ASK, Answer.stall("Thinking "));
    user.say("Knots");
    user.sees("Thinking");
    SystemMenus bar =
        user.read(
            () -> {
              var menus =
                  new SystemMenus(
                      user.stage,
                      ((Workbench) user.all(".centre").getFirst().getParent().getParent())
                          .commands(),
                      () -> {});
              user.window.layers.strip.getChildren().add(menus);
              return menus;
            });
    user.until(() -> !bar.getMenus().isEmpty());
    assertThat(user.read(() -> List.copyOf(bar.getMenus())))
        .map(Menu::getText)
        .containsExactly("File", "Edit", "View", "Go", "Conversation", "Window", "Help");
    user.robot.interact(() -> bar.getMenus().getFirst().getItems().getLast().fire());
    user.sees("Stop the agent and quit?");
  }
}
