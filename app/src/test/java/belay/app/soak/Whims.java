package belay.app.soak;

import belay.app.support.Answer;
import belay.app.support.ChatServer;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** A model that does things at random, on a server that fails one request in twelve. */
final class Whims {
  /** A message with this in it is answered in words, and without a fault. */
  static final String REST = "Now rest.";

  private static final Pattern MESSAGE = Pattern.compile("message-\\d+");
  private static final Pattern JOB = Pattern.compile("job (j\\d+)");

  final AtomicInteger steps = new AtomicInteger();
  final AtomicInteger faults = new AtomicInteger();
  final Set<String> heard = ConcurrentHashMap.newKeySet();

  private final Random random;
  private final String sleep;

  /** The sleeper is a program of the soak's own, so that its processes can be told from others. */
  Whims(Random random, String sleeper) {
    this.random = random;
    this.sleep = sleeper + " ";
  }

  Answer answer(ChatServer.Asked asked) {
    for (JsonNode message : asked.messages()) {
      if (message.path("role").asString().equals("user")) {
        MESSAGE.matcher(message.toString()).results().map(MatchResult::group).forEach(heard::add);
      }
    }
    boolean summary = !asked.body().has("tools");
    if (!summary && asked.last().endsWith(REST)) {
      return Answer.text("Resting.");
    }
    if (random.nextInt(12) == 0) {
      faults.incrementAndGet();
      return fault();
    }
    return summary ? Answer.text("The notes so far.") : step(steps.incrementAndGet(), asked);
  }

  private Answer fault() {
    return switch (random.nextInt(6)) {
      case 0 -> Answer.error(429, "Slow down.");
      case 1 -> Answer.error(500, "It broke.");
      case 2 -> Answer.error(400, "This model's maximum context length is 32000 tokens.");
      case 3 -> Answer.cut("Half a ");
      case 4 -> Answer.stall("Let me think ");
      default -> new Answer(200, List.of("data: {\"choi\n\n"), new CountDownLatch(0));
    };
  }

  private Answer step(int number, ChatServer.Asked asked) {
    int roll = random.nextInt(100);
    String job = JOB.matcher(asked.last()).results().map(it -> it.group(1)).findAny().orElse("j1");
    if (roll < 21) {
      return command(number);
    } else if (roll < 26) {
      return Answer.call("job_output", Map.of("id", job, "wait_seconds", 0.1));
    } else if (roll < 30) {
      return Answer.call("job_kill", Map.of("id", job));
    } else if (roll < 45) {
      return Answer.text("That is **done**, in step " + number + ".").thinking("Is it?");
    }
    String file = "file" + random.nextInt(10);
    return switch (roll % 5) {
      case 0 -> Answer.call("write_file", Map.of("path", file, "content", number + "\n"));
      case 1 -> Answer.call("grep", Map.of("pattern", "7$"));
      case 2 -> Answer.call("jobs", Map.of());
      case 3 -> Answer.call("read_file", "{\"path\":");
      default -> Answer.call("read_file", Map.of("path", file)).saying("Let me look.");
    };
  }

  /** All but one kind differ from all others. That one is joined across conversations. */
  private Answer command(int number) {
    String brief = sleep + "0." + random.nextInt(10);
    String command =
        switch (random.nextInt(9)) {
          case 0 -> sleep + "1";
          case 1 -> "seq 20000 > file%d; cat file?; : %d".formatted(number % 10, number);
          case 2 -> "echo %d; %s &".formatted(number, brief);
          case 3 -> "(setsid %s600 &); nohup %s600.%d".formatted(sleep, sleep, number);
          case 4 -> "trap '' TERM; %s600.%d".formatted(sleep, number);
          case 5, 6 -> "%s; echo %d; exit %d".formatted(brief, number, number % 2);
          default -> "echo " + number;
        };
    boolean tty = random.nextInt(10) == 0;
    return Answer.call(
        "shell", Map.of("command", command, "wait_seconds", random.nextInt(5) / 10.0, "tty", tty));
  }
}
