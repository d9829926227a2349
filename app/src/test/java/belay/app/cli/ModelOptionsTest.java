package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.settings.Home;
import belay.app.settings.Key;
import belay.app.settings.Provider;
import belay.core.model.Endpoint;
import belay.core.model.Tuning;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Which server a command line means, and which key it gets. Nothing is connected to. */
class ModelOptionsTest {
  private static final Map<String, String> KEYS =
      Map.of("OPENAI_API_KEY", "openai", "ANTHROPIC_API_KEY", "anthropic", "GROQ_API_KEY", "groq");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --api anthropic                               | https://api.anthropic.com/v1   | anthropic
      --api responses                               | https://api.openai.com/v1      | openai
      --base-url https://api.groq.com/openai/v1/    | https://api.groq.com/openai/v1 | groq
      --base-url https://api.mistral.ai/v1          | https://api.mistral.ai/v1      | ''
      --base-url https://api.deepseek.com/v1        | https://api.deepseek.com/v1    | ''
      --base-url https://api.groq.com/other         | https://api.groq.com/other     | groq
      --base-url http://own.invalid --api anthropic | http://own.invalid             | anthropic
      """)
  void givesAServerOnlyItsOwnVariable(String line, String baseUrl, String key) {
    Endpoint endpoint = endpoint(line + " --model m");

    assertThat(endpoint.baseUrl()).isEqualTo(baseUrl);
    assertThat(endpoint.key()).isEqualTo(key);
  }

  @Test
  void keepsAVariableThatWasSetUpForOneServerFromAnother() {
    Home.under(folder).keys(KEYS).save("http://one.invalid", new Key.Variable("OPENAI_API_KEY"));

    assertThat(endpoint("--base-url http://one.invalid --model m").key()).isEqualTo("openai");
    assertThat(endpoint("--base-url http://two.invalid --model m").key()).isEmpty();
  }

  @Test
  void findsAModelAmongThoseThatAreSetUp() {
    var first = new Provider(Endpoint.Api.ANTHROPIC, "http://one.invalid", "a");
    var second =
        new Provider(Endpoint.Api.CHAT, "http://two.invalid", "b").withEffort(Tuning.Effort.LOW);
    Home.under(folder)
        .settings()
        .update(it -> it.withProvider(first).withProvider(second).withFallback(first.name()));

    assertThat(endpoint("--model a"))
        .isEqualTo(first.endpoint("").with(new Endpoint.Recourse(6, null)));
    assertThat(endpoint("--model b").tuning().effort()).isEqualTo(Tuning.Effort.LOW);
    assertThat(endpoint("--effort high").tuning().effort()).isEqualTo(Tuning.Effort.HIGH);
    assertThat(endpoint("--model c").recourse().fallback()).isEqualTo(first.endpoint(""));
    assertThat(endpoint("--base-url http://two.invalid").recourse().fallback()).isNull();
  }

  private Endpoint endpoint(String line) {
    CommandSpec spec = CommandSpec.create();
    var options = new ModelOptions(new Syntax(spec));
    new CommandLine(spec).setCaseInsensitiveEnumValuesAllowed(true).parseArgs(line.split(" "));
    return options.endpoint(Home.under(folder), KEYS);
  }
}
