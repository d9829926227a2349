package belay.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.ui.look.Shortcut;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.application.ColorScheme;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Remakes the pictures of the docs from the real window, as it plays the demo. */
class Screenshots extends WindowCase {
  private static final Path IMAGES = Path.of("../docs/images");
  private static final int WIDTH = 1440;
  private static final int HEIGHT = 900;

  static {
    System.setProperty(Hands.UNPAINTED, "false");
  }

  @Test
  void take() throws IOException {
    user.open(null);
    user.press("Try the demo");
    user.robot.interact(
        () -> {
          user.stage.setWidth(WIDTH);
          user.stage.setHeight(HEIGHT);
        });
    user.sees("joined job");
    user.sees(".job", "[ 2/12]");
    Image dark = shoot(ColorScheme.DARK);
    Image light = shoot(ColorScheme.LIGHT);
    user.push(Shortcut.PALETTE);
    user.robot.write("job");
    user.sees(".palette", "Found in");
    save("palette", shoot(ColorScheme.LIGHT));
    save("window", dark);
    save("window-light", light);
  }

  private Image shoot(ColorScheme scheme) {
    user.robot.interact(() -> user.stage.getScene().getPreferences().setColorScheme(scheme));
    return user.read(() -> user.stage.getScene().snapshot(null));
  }

  private static void save(String name, Image shot) throws IOException {
    assertThat(List.of((int) shot.getWidth(), (int) shot.getHeight()))
        .containsExactly(WIDTH, HEIGHT);
    var picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
      picture.setRGB(at % WIDTH, at / WIDTH, shot.getPixelReader().getArgb(at % WIDTH, at / WIDTH));
    }
    assertThat(ImageIO.write(picture, "png", IMAGES.resolve(name + ".png").toFile())).isTrue();
  }
}
