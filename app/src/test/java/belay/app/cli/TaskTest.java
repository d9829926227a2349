package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaskTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aSavedPromptReadsAsItWasTyped(Charset charset) throws IOException {
    var saved = new ByteArrayInputStream("\uFEFF \r\n/notes café\r\n  v1\r\n".getBytes(charset));
    assertThat(Task.of(List.of("-"), List.of(), saved)).isEqualTo("/notes café\n  v1");
  }
}
