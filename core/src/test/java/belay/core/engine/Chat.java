package belay.core.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.Prompt;
import belay.core.model.ToolCall;
import belay.core.model.Usage;
import belay.core.protocol.Browse;
import belay.core.protocol.Event;
import belay.core.protocol.Json;
import belay.core.protocol.Question;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import belay.core.protocol.Update;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One conversation of a {@link Rig}, in which the test is both the user and the model. */
final class Chat {
  private final Rig rig;
  private final String id;
  private final Puppet puppet;
  private Puppet.Step step;

  Chat(Rig rig, String id, Puppet puppet) {
    this.rig = rig;
    this.id = id;
    this.puppet = puppet;
  }

  String id() {
    return id;
  }

  Puppet puppet() {
    return puppet;
  }

  /** The number of the user's latest message. */
  long lastMessage() {
    return updates(Stored.UserSaid.class).getLast().seq();
  }

  /** The model replies, and its server reports what that used. */
  void reply(Message.Assistant message, Usage usage) {
    step.reply().complete(new Completion(message, new Completion.Finished(), usage));
  }

  void send(String text) {
    rig.ask(new Request.Send(id, text));
  }

  /** Waits for the model's next request, and returns what is new in it. */
  String heard() {
    try {
      step = puppet.steps.poll(Rig.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException interrupted) {
      throw new AssertionError(interrupted);
    }
    assertThat(step).as("a request to the model").isNotNull();
    Puppet.assertWellFormed(history());
    return history().reversed().stream()
        .takeWhile(message -> !(message instanceof Message.Assistant))
        .map(Chat::text)
        .toList()
        .reversed()
        .stream()
        .collect(joining("\n"));
  }

  static String text(Message message) {
    return switch (message) {
      case Message.User user -> user.text();
      case Message.Notice notice -> notice.text();
      case Message.Assistant reply -> reply.text();
      case Message.ToolResult result -> result.text();
    };
  }

  Prompt prompt() {
    return step.prompt();
  }

  List<Message> history() {
    return step.prompt().history();
  }

  /** Fails if the model is asked anything in twice the time that notices are gathered for. */
  void assertLeftAlone() throws InterruptedException {
    assertThat(puppet.steps.poll(500, TimeUnit.MILLISECONDS)).isNull();
  }

  void reply(Message.Assistant message, Completion.Ending ending) {
    step.reply().complete(new Completion(message, ending, null));
  }

  /** The model calls a tool, with names and values in turn. Does not wait. */
  void begin(String tool, Object... arguments) {
    reply(
        Message.Assistant.saying("", toolCall("call", tool, arguments)), new Completion.Finished());
  }

  static ToolCall toolCall(String id, String tool, Object... arguments) {
    Map<Object, Object> named = new LinkedHashMap<>();
    for (int i = 0; i < arguments.length; i += 2) {
      named.put(arguments[i], arguments[i + 1]);
    }
    return new ToolCall(id, tool, Json.MAPPER.writeValueAsString(named));
  }

  String call(String tool, Object... arguments) {
    begin(tool, arguments);
    return heard();
  }

  String run(String command, Object... more) {
    return call("shell", Stream.concat(Stream.of("command", command), Stream.of(more)).toArray());
  }

  /** Runs a command with a wait that expires at once. */
  String start(String command, Object... more) {
    return run(command, Stream.concat(Stream.of("wait_seconds", 0), Stream.of(more)).toArray());
  }

  /** The model ends its turn. */
  void rest() {
    int turns = events(Stored.TurnEnded.class).size();
    reply(Message.Assistant.saying("Done."), new Completion.Finished());
    await(Stored.TurnEnded.class, turns + 1);
  }

  /** All that has happened by now, since any reply comes after the updates before it. */
  List<Update> updates(Class<? extends Event> type) {
    var _ = rig.later(new Browse(rig.home.toString())).handle((_, _) -> true).join();
    return List.copyOf(rig.updates).stream()
        .filter(update -> update.conversation().equals(id) && type.isInstance(update.event()))
        .toList();
  }

  <E extends Event> List<E> events(Class<E> type) {
    return updates(type).stream().map(update -> type.cast(update.event())).toList();
  }

  /** Waits for the event of this type with this ordinal, counting from 1. */
  <E extends Event> E await(Class<E> type, int ordinal) {
    Rig.eventually(() -> assertThat(events(type)).hasSizeGreaterThanOrEqualTo(ordinal));
    return events(type).get(ordinal - 1);
  }

  /** Waits for the approval with this ordinal, and answers it. */
  Question answer(int ordinal, boolean granted, String reason) {
    return answer(ordinal, granted, false, reason);
  }

  Question answer(int ordinal, boolean granted, boolean always, String reason) {
    var asked = await(Stored.ApprovalAsked.class, ordinal);
    rig.ask(
        new Request.Answer(
            id,
            updates(Stored.ApprovalAsked.class).get(ordinal - 1).seq(),
            granted,
            always,
            reason));
    return asked.question();
  }
}
