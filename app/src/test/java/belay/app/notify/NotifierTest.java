package belay.app.notify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import belay.core.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class NotifierTest {
  private static final String TRICKY = "-e <b>\"é\"</b> & ') %s $(id)";

  @TempDir Path scratch;
  private final List<Process> started = new ArrayList<>();
  private final Map<String, String> session = new HashMap<>();

  @AfterEach
  void endTheSession() {
    started.reversed().forEach(Process::destroy);
  }

  private Process start(String... command) throws IOException {
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().putAll(session);
    started.add(builder.start());
    return started.getLast();
  }

  private String run(String... command) throws IOException {
    return new String(start(command).getInputStream().readAllBytes(), UTF_8).strip();
  }

  /** Its configuration names no services, so nothing starts by itself. */
  private void startABus() throws IOException {
    Path config =
        Files.writeString(
            scratch.resolve("bus.conf"),
            """
        <busconfig><listen>unix:dir=%s</listen><policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
        </policy></busconfig>
        """
                .formatted(scratch));
    session.put("HOME", scratch.toString());
    session.put(
        "DBUS_SESSION_BUS_ADDRESS",
        start("dbus-daemon", "--config-file=" + config, "--print-address")
            .inputReader()
            .readLine());
  }

  @Test
  void aRealDaemonShowsTextAsTextReplacesAndReportsAClick() throws IOException {
    assumeTrue(
        Stream.of("dbus-daemon", "dunst", "Xvfb")
            .allMatch(it -> Files.exists(Path.of("/usr/bin", it))),
        "No dunst.");
    startABus();
    Notifier notifier = new BusNotifier(session);
    List<String> clicks = new CopyOnWriteArrayList<>();
    var first = new Notifier.Note("a", "First", "", () -> clicks.add("first"));
    assertThatThrownBy(() -> notifier.show(first)).hasMessageContaining("nothing on this desktop");

    session.put("DISPLAY", ":" + start("Xvfb", "-displayfd", "1").inputReader().readLine());
    start(
        "dunst",
        "-config",
        Files.writeString(
                scratch.resolve("dunstrc"), "[global]\nmarkup=full\n[urgency_normal]\ntimeout=0\n")
            .toString());
    await()
        .atMost(Duration.ofSeconds(45))
        .ignoreException(Refusal.class)
        .untilAsserted(() -> notifier.show(first));
    notifier.show(new Notifier.Note("a", TRICKY, TRICKY, () -> clicks.add("second")));
    await().forever().until(() -> run("dunstctl", "count", "displayed").equals("1"));
    run("dunstctl", "action");
    await().forever().untilAsserted(() -> assertThat(clicks).containsExactly("second"));

    notifier.clear();
    await().forever().until(() -> run("dunstctl", "count", "displayed").equals("0"));
    assertThat(run("dunstctl", "history"))
        .contains("-e <b>", "-e &lt;b&gt;", "é", "&amp; ') %s $(id)");
  }

  @Test
  void appleScriptIsGivenTheTextsAsArguments() throws IOException {
    Path osascript =
        Files.writeString(
            scratch.resolve("osascript"),
            "#!/bin/sh\nshift 2; printf '%s\\n' \"$@\" > \"$0.heard\"\n");
    assertThat(osascript.toFile().setExecutable(true)).isTrue();
    new ScriptNotifier(osascript.toString())
        .show(new Notifier.Note("a", "-e", "\" & $(id)", () -> {}));
    await()
        .forever()
        .untilAsserted(
            () ->
                assertThat(scratch.resolve("osascript.heard"))
                    .hasContent("Belay\n-e\n\" & $(id)\n"));
  }
}
