package belay.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import belay.core.protocol.JobEvent;
import belay.core.protocol.Outcome;
import belay.core.protocol.TerminalRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class TerminalTest extends EngineCase {
  private static final String NAME = "t";

  private long place;
  private long received;

  @BeforeEach
  void open() {
    rig.ask(new TerminalRequest.OpenTerminal(NAME, rig.project.toString(), 61, 17, false));
  }

  private void enter(String line) {
    rig.ask(new TerminalRequest.TypeInTerminal(NAME, line + "\r"));
  }

  private TerminalRequest.Printed read() {
    TerminalRequest.Printed printed = rig.ask(new TerminalRequest.ReadTerminal(NAME, place));
    int length = Base64.getDecoder().decode(printed.base64()).length;
    received += length;
    place += printed.skipped() + length;
    return printed;
  }

  private String readUntil(String text) {
    var screen = new StringBuilder();
    while (screen.indexOf(text) < 0) {
      TerminalRequest.Printed printed = read();
      assertThat(printed.end()).as("the shell, after %s", screen).isNull();
      screen.append(new String(Base64.getDecoder().decode(printed.base64()), UTF_8));
    }
    return screen.toString();
  }

  private List<String> running() {
    return rig.ask(new TerminalRequest.InspectTerminal(NAME)).commands();
  }

  @Test
  void theShellHasItsSizeAndEndsWithItsOutcome() {
    enter("stty size");
    readUntil("17 61");
    rig.ask(new TerminalRequest.ResizeTerminal(NAME, 100, 30));
    enter("stty size; exit 3");
    readUntil("30 100");
    Rig.eventually(() -> assertThat(read().end()).isEqualTo(new Outcome.Exited(3)));
  }

  @Test
  void theAgentKnowsNothingOfIt() {
    enter("echo my-$((6*7)); sleep 600");
    readUntil("my-42");
    assertThat(chat.call("jobs")).doesNotContain("sleep", "SHELL");
    assertThat(chat.call("job_input", "id", NAME, "text", "x")).startsWith("Error");
    assertThat(chat.events(JobEvent.class)).isEmpty();
  }

  @Test
  void aFloodWaitsForItsReaderAndCtrlCEndsIt() {
    enter("yes");
    Rig.eventually(() -> assertThat(running()).containsExactly("yes"));
    assertThat(read().base64().length()).isLessThan(500_000);
    rig.ask(new TerminalRequest.TypeInTerminal(NAME, "\003"));
    enter("echo calm-$((6*7))");
    assertThat(readUntil("calm-42").length()).isLessThan(1_000_000);
    assertThat(running()).isEmpty();
    assertThat(received).as("nothing is skipped").isEqualTo(place);
  }

  @Test
  void aDistantShellWaitsForNobodyAndItsFloodIsSkipped() {
    rig.ask(new TerminalRequest.CloseTerminal(NAME));
    rig.ask(new TerminalRequest.OpenTerminal(NAME, rig.project.toString(), 61, 17, true));
    rig.ask(new TerminalRequest.AssignTerminal(NAME, "mine"));
    enter("seq 100000; touch done");
    Rig.eventually(() -> assertThat(file("done")).exists());
    assertThat(readUntil("100000\r\n")).matches("(?s)\\d{5}\r\n.*").contains("\n90000\r\n");

    enter("yes $(printf %0200d 0) | head -c 30000000; echo calm-$((6*7)); sleep 600");
    readUntil("calm-42");
    assertThat(place).isGreaterThan(30_000_000);
    assertThat(received).isLessThan(3_000_000);
    Rig.eventually(
        () ->
            assertThat(rig.ask(new TerminalRequest.ListTerminals()).all())
                .containsExactly(new TerminalRequest.Shell(NAME, "mine", true)));
  }

  @Test
  void closingLeavesNothingBehind() throws IOException {
    enter("nohup sleep 600 >/dev/null & echo $! > pid; echo up-$((6*7))");
    readUntil("up-42");
    long pid = Long.parseLong(Files.readString(file("pid")).strip());
    assertThat(running()).hasSize(1);
    rig.ask(new TerminalRequest.CloseTerminal(NAME));
    Rig.eventually(() -> assertThat(ProcessHandle.of(pid)).isEmpty());
    assertThatThrownBy(this::read).hasMessage("The terminal is closed.");
  }
}
