package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest extends RunFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run | Give one PROMPT
          run - | The prompt is empty
          run --yess Hi | Unknown option: '--yess'
          run Hi | No provider is set up
          run --base-url http://127.0.0.1:1 Hi | Give --model
          run --yes --mode plan Hi | only one of them
          run --linger 5 Hi | not a time such as 90s
          run --max-steps 0 Hi | not a number from 1
          doctr | belay: there is no folder 'doctr'
          --demo nowhere | there is no folder 'nowhere'
          """)
  void explainsWrongUsage(String line, String complaint) throws Exception {
    var result = belay.run(line.split(" "));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(complaint, "--help");
  }

  @Test
  void printsHelpAndVersion() throws Exception {
    assertThat(belay.run("--version").out()).matches("Belay \\d+\\.\\d+\\.\\d+\\R");
    assertThat(belay.run("--help").out()).contains("--demo", "belay run");
    assertThat(belay.run("run", "--help").out()).contains("--linger", "Exit status");
    assertThat(belay.home()).doesNotExist();
  }

  @Test
  void namesBrokenSettings() throws Exception {
    Path file = Files.createDirectories(belay.home().resolve("config")).resolve("settings.json");
    Files.writeString(file, "{");
    var result = run("Hi");
    assertThat(result.status()).isOne();
    assertThat(result.err().lines()).singleElement().asString().contains(file.toString());
  }
}
