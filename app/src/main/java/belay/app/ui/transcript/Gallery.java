package belay.app.ui.transcript;

import belay.app.ui.look.Controls;
import belay.app.ui.look.Images;
import belay.app.ui.look.TextSize;
import belay.core.model.Picture;
import java.util.LinkedHashMap;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.stage.Popup;

/** Shows pictures small, and one of them large on a click. They are decoded on other threads. */
final class Gallery {
  /** In pixels at the usual text size. It is fixed, so nothing moves when a picture is ready. */
  private static final double HEIGHT = 128;

  private static final double WIDEST = 340;
  private static final double MARGIN = 32;
  private static final int KEPT = 40;

  private final LinkedHashMap<Picture, CompletableFuture<Image>> small = new LinkedHashMap<>();

  Button thumbnail(String name, Picture picture) {
    ImageView view = new ImageView();
    view.setPreserveRatio(true);
    Button button = Controls.styled(new Button(), "thumbnail");
    button.setOnAction(_ -> enlarge(picture, button.getScene()));
    Controls.name(button, "Enlarge " + name);
    TextSize.follow(
        button,
        scale -> {
          view.setFitHeight(HEIGHT * scale);
          view.setFitWidth(WIDEST * scale);
          button.setPrefHeight(HEIGHT * scale + 8);
        });
    show(small(picture), picture, view, button);
    return button;
  }

  /** At twice the size, for a sharp screen. */
  private CompletableFuture<Image> small(Picture picture) {
    CompletableFuture<Image> image =
        small.computeIfAbsent(picture, _ -> Images.decode(picture, 2 * WIDEST, 2 * HEIGHT));
    if (small.size() > KEPT) {
      small.pollFirstEntry();
    }
    return image;
  }

  private static void enlarge(Picture picture, Scene scene) {
    ImageView view = new ImageView();
    view.setPreserveRatio(true);
    view.imageProperty()
        .subscribe(
            (_, image) -> {
              view.setFitWidth(Math.min(image.getWidth(), scene.getWidth() - 2 * MARGIN));
              view.setFitHeight(Math.min(image.getHeight(), scene.getHeight() - 2 * MARGIN));
            });
    Popup popup = new Popup();
    Button whole = Controls.button("", popup::hide, "enlarged");
    whole.setAccessibleText("Close the picture");
    whole.setPrefSize(scene.getWidth(), scene.getHeight());
    show(Images.decode(picture, 0, 0), picture, view, whole);
    popup.getContent().add(whole);
    popup.setAutoHide(true);
    popup.setAutoFix(false);
    popup.show(
        scene.getWindow(),
        scene.getWindow().getX() + scene.getX(),
        scene.getWindow().getY() + scene.getY());
  }

  private static void show(
      CompletableFuture<Image> decoding, Picture picture, ImageView view, Button face) {
    var _ =
        decoding.whenCompleteAsync(
            (image, failure) -> {
              if (failure != null || image.isError()) {
                face.setText("Cannot show " + picture);
              } else {
                view.setImage(image);
                face.setGraphic(view);
              }
            },
            decoding.isDone() ? Runnable::run : Platform::runLater);
  }
}
