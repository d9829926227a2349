package belay.core.conversation;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Stored;
import belay.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain-secret-123",
        "quo\"ted-secret-123",
        "back\\slashed-secret",
        "secret-at-the-end\\"
      })
  void aSecretIsHiddenWhateverJsonMakesOfIt(String secret, @TempDir Path folder)
      throws IOException {
    var secrets = new Secrets();
    secrets.conceal(secret);
    var store = new Store(folder, secrets);
    String id;
    try (Journal journal = store.create(folder, null)) {
      id = journal.id();
      journal.record(new Stored.Notified("It is " + secret, List.of()));
    }

    Journal reopened = store.find(id).journal();
    reopened.catchUp();
    assertThat(reopened.entries().getLast().event())
        .isEqualTo(new Stored.Notified("It is " + Secrets.HIDDEN, List.of()));
  }
}
