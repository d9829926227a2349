package belay.provider.step;

import belay.core.model.Message;
import belay.core.model.Picture;
import belay.core.model.Prompt;
import belay.provider.http.Fault;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pictures and the signed reasoning that a model has refused. They stay in the conversation,
 * for another model may take them, but they are left out of what this one is sent.
 */
final class Omissions {
  private static final String NOTE =
      "\n[Belay left an image out here: this model or its server does not take it.]";

  /** Something to try without, and the plan in words. */
  record Suspect(Set<Object> parts, String plan) {}

  private final Set<Object> refused = weakSet();
  private final Set<Object> accepted = weakSet();

  /** What may have caused the fault, the smallest loss first. Servers seldom say which it was. */
  List<Suspect> suspects(Prompt prompt, Fault.Kind kind) {
    Set<Object> pictures = parts(prompt, Omissions::pictures, _ -> true);
    Set<Object> fresh = parts(prompt, Omissions::pictures, it -> !accepted.contains(it));
    Set<Object> old = parts(prompt, Omissions::pictures, accepted::contains);
    var earlier = new Suspect(old, "Going on without the earlier images");
    var latest = new Suspect(fresh, "Going on without the new image");
    var all = new Suspect(pictures, "Going on without images");
    var reasoning =
        new Suspect(
            parts(prompt, Omissions::echoes, _ -> true), "Going on without earlier reasoning");
    List<Suspect> suspects =
        switch (kind) {
          case PICTURE_REFUSED -> List.of(latest, all);
          case TOO_LARGE -> List.of(earlier, all);
          case REASONING_REFUSED -> List.of(reasoning);
          case REJECTED -> List.of(latest, reasoning);
          default -> List.of();
        };
    var tried = new HashSet<Set<Object>>();
    return suspects.stream().filter(it -> !it.parts.isEmpty() && tried.add(it.parts)).toList();
  }

  /** The server has taken this prompt without those parts. */
  void settle(Prompt prompt, Set<Object> without) {
    refused.addAll(without);
    for (Message message : prompt.history()) {
      List<Picture> pictures = message.pictures();
      if (!pictures.isEmpty()) {
        accepted.addAll(pictures);
      }
    }
  }

  Prompt apply(Prompt prompt, Set<Object> onTrial) {
    if (refused.isEmpty() && onTrial.isEmpty()) {
      return prompt;
    }
    Predicate<Object> out = part -> refused.contains(part) || onTrial.contains(part);
    return new Prompt(
        prompt.system(),
        prompt.tools(),
        prompt.history().stream().map(message -> without(out, message)).toList());
  }

  private static Message without(Predicate<Object> out, Message message) {
    if (Stream.concat(pictures(message), echoes(message)).noneMatch(out)) {
      return message;
    }
    List<Picture> kept = pictures(message).filter(out.negate()).toList();
    return switch (message) {
      case Message.User it -> new Message.User(it.text() + NOTE, kept);
      case Message.ToolResult it ->
          new Message.ToolResult(it.call(), it.text() + NOTE, it.failed(), kept);
      case Message.Assistant it ->
          new Message.Assistant(it.text(), it.reasoning(), it.calls(), null);
      case Message.Notice it -> it;
    };
  }

  private Set<Object> parts(
      Prompt prompt, Function<Message, Stream<?>> kind, Predicate<Object> wanted) {
    return prompt.history().stream()
        .<Object>flatMap(kind)
        .filter(part -> !refused.contains(part) && wanted.test(part))
        .collect(Collectors.toSet());
  }

  private static Stream<Picture> pictures(Message message) {
    return message.pictures().stream();
  }

  private static Stream<Message.Echo> echoes(Message message) {
    return message instanceof Message.Assistant reply
        ? Stream.ofNullable(reply.echo())
        : Stream.empty();
  }

  private static Set<Object> weakSet() {
    return Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
  }
}
