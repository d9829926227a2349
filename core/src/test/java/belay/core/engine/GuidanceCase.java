package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.GuidanceEvent;
import belay.core.protocol.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For tests of what a model is told of the files that the test writes. */
abstract class GuidanceCase extends EngineCase {
  /** Names are from the project's folder, or from the home if they begin with ~/. */
  final Path write(String name, String text) throws IOException {
    return Files.writeString(place(name), text);
  }

  final void link(String name, Path target) throws IOException {
    Files.createSymbolicLink(place(name), target);
  }

  private Path place(String name) throws IOException {
    Path file = name.startsWith("~/") ? rig.home.resolve(name.substring(2)) : file(name);
    Files.createDirectories(file.getParent());
    return file;
  }

  /** Ends the turn, begins another, and returns its system prompt. */
  final String nextPrompt() {
    say("Next");
    return chat.prompt().system();
  }

  final String say(String message) {
    chat.rest();
    chat.send(message);
    return chat.heard();
  }

  final GuidanceEvent.GuidanceLoaded loaded() {
    chat.call("jobs");
    Rig.eventually(
        () -> assertThat(chat.events(Stored.class).getLast()).isInstanceOf(Stored.CallEnded.class));
    return chat.events(GuidanceEvent.GuidanceLoaded.class).getLast();
  }
}
