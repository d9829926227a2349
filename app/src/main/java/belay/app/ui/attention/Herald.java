package belay.app.ui.attention;

import belay.app.notify.Notifier;
import belay.app.settings.Preferences;
import belay.app.ui.state.Kept;
import belay.app.ui.state.Watched;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Notifies the user while the window is not in front. It changes when the window comes or goes. */
public final class Herald extends Watched {
  private static final int LONGEST = 160;

  private final Stage stage;
  private final Kept<Preferences> preferences;
  private final Runnable raise;
  private final Executor errands =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().daemon().name("belay-notify").factory());
  private @Nullable Notifier notifier;
  private boolean told;

  /** The last argument brings the window forward. */
  public Herald(Stage stage, Kept<Preferences> preferences, Runnable raise) {
    this.stage = stage;
    this.preferences = preferences;
    this.raise = raise;
    Stream.of(stage.focusedProperty(), stage.iconifiedProperty(), stage.showingProperty())
        .forEach(it -> it.subscribe((_, _) -> moved()));
  }

  /** Until now it has kept quiet. */
  public void speakThrough(Notifier desktop) {
    notifier = desktop;
  }

  boolean isInFront() {
    return stage.isShowing() && stage.isFocused() && !stage.isIconified();
  }

  void tell(String subject, String title, String body, Runnable open) {
    if (!isInFront() && preferences.get().notifications()) {
      told = true;
      var note =
          new Notifier.Note(
              subject,
              line(title),
              line(body),
              () ->
                  Platform.runLater(
                      () -> {
                        open.run();
                        raise.run();
                      }));
      send(desktop -> desktop.show(note));
    }
  }

  private static String line(String text) {
    return Words.headline(text, LONGEST).replaceAll("\\p{Cc}", " ");
  }

  private void moved() {
    if (told && isInFront()) {
      told = false;
      send(Notifier::clear);
    }
    changed();
  }

  private void send(Consumer<Notifier> errand) {
    Notifier desktop = notifier;
    if (desktop != null) {
      errands.execute(
          () -> {
            try {
              errand.accept(desktop);
            } catch (Refusal _) {
              // A desktop without notifications leaves the mark in the sidebar to tell.
            }
          });
    }
  }
}
