package belay.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import belay.app.support.Answer;
import belay.app.support.Belay;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

/** Inputs far larger than usual, through {@code belay run}. */
class LargeInputSoak extends RunFixture {
  private static final String TEXT =
      "A line of some length, as in a table of data.\n".repeat(50_000);

  @Test
  void aPromptAndAReplyOfMegabytesArriveWhole() throws Exception {
    server.then(Answer.text(TEXT.replace(' ', '_') + " end"));
    Belay.Result result = belay.start(TEXT + "last", onServer("-")).end();
    assertThat(lastTold().equals(TEXT + "last")).as(result.err()).isTrue();
    assertThat(result.out().length()).isEqualTo((TEXT + " end\n").length());
  }

  @Test
  void aPromptPastItsLimitIsRefused() throws Exception {
    Belay.Result result = belay.start("a".repeat(4_000_001), onServer("-")).end();
    assertThat(result.err()).contains("The prompt is larger than 4.0 MB");
    assertThat(server.requests()).isEmpty();
  }

  @Test
  void aFileOfMegabytesIsWrittenReadAndEdited() throws Exception {
    callThenRest(
        Answer.call("write_file", Map.of("path", "big", "content", TEXT + "last\n")),
        Answer.call("read_file", Map.of("path", "big", "from_line", 50_001)),
        Answer.call("edit_file", Map.of("path", "big", "old_text", "last", "new_text", "end")));
    assertThat(belay.project().resolve("big")).hasContent(TEXT + "end\n");
  }

  @Test
  void aCommandOfMegabytesRuns() throws Exception {
    callThenRest(Answer.shell("cat > big <<EOF\n" + TEXT + "EOF", 60));
    assertThat(belay.project().resolve("big")).hasSize(TEXT.length());
  }

  private void callThenRest(Answer... calls) throws Exception {
    var script = new ConcurrentLinkedQueue<>(List.of(calls));
    server.otherwise(
        asked ->
            asked.body().has("tools") && !script.isEmpty()
                ? script.remove()
                : Answer.text("Done."));
    Belay.Result result = run("--yes", "Work");
    assertThat(result.status()).as(result.err()).isZero();
  }
}
