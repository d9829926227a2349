package belay.app.ui.look;

import belay.core.model.Picture;
import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;

/** Decodes pictures on other threads. */
public final class Images {
  private Images() {}

  /** Fitted into this size, or whole if that is 0. */
  public static CompletableFuture<Image> decode(Picture picture, double width, double height) {
    return CompletableFuture.supplyAsync(
        () ->
            new Image(
                new ByteArrayInputStream(Base64.getDecoder().decode(picture.base64())),
                width,
                height,
                true,
                true),
        Thread::startVirtualThread);
  }
}
