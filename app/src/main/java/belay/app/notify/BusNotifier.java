package belay.app.notify;

import belay.core.protocol.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The notification service of a Linux desktop, as freedesktop.org specifies it. */
final class BusNotifier implements Notifier {
  private record Shown(int id, Runnable clicked) {}

  private static final Bus.Service SERVICE =
      new Bus.Service("org.freedesktop.Notifications", "/org/freedesktop/Notifications");

  /** The program, the one to replace, icon, title, body, actions, hints and the usual time. */
  private static final String NOTIFY =
      "('Belay', %u, '', %s, %s, ['default', 'Open'], @a{sv} {}, -1)";

  private final Map<String, String> environment;
  private final Map<String, Shown> shown = new ConcurrentHashMap<>();
  private @Nullable Bus bus;

  BusNotifier(Map<String, String> environment) {
    this.environment = environment;
  }

  @Override
  public void show(Note note) {
    // Only the body can be markup, and only on a server that says so.
    boolean markup = bus().call(SERVICE, "GetCapabilities", "()").contains("'body-markup'");
    String body =
        markup
            ? note.body().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
            : note.body();
    Shown earlier = shown.get(note.subject());
    String reply =
        bus()
            .call(
                SERVICE, "Notify", NOTIFY, earlier == null ? 0 : earlier.id(), note.title(), body);
    shown.put(
        note.subject(),
        new Shown(Integer.parseUnsignedInt(reply.replaceAll("\\D", "")), note.clicked()));
  }

  @Override
  public void clear() {
    List<Shown> all = List.copyOf(shown.values());
    shown.clear();
    for (Shown note : all) {
      try {
        bus().call(SERVICE, "CloseNotification", "(%u,)", note.id());
      } catch (Refusal _) {
        // It has gone by itself.
      }
    }
  }

  private void invoked(String action) {
    shown.values().stream()
        .filter(it -> action.startsWith("(" + Integer.toUnsignedString(it.id()) + ","))
        .forEach(it -> it.clicked().run());
  }

  private Bus bus() {
    if (bus == null) {
      bus =
          new Bus(
              Optional.ofNullable(environment.get("DBUS_SESSION_BUS_ADDRESS"))
                  .or(
                      () ->
                          Optional.ofNullable(environment.get("XDG_RUNTIME_DIR"))
                              .map(it -> "unix:path=" + it + "/bus"))
                  .orElseThrow(
                      () -> new Refusal("Cannot use notifications: there is no desktop session.")));
      bus.listen(SERVICE, "ActionInvoked", this::invoked);
    }
    return bus;
  }
}
