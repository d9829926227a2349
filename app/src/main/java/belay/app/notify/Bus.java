package belay.app.notify;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import belay.app.foreign.Library;
import belay.core.protocol.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A connection to a D-Bus through GIO, which comes with the GTK that the window needs anyway. */
final class Bus {
  /** Its interface has its name. */
  record Service(String name, String path) {}

  private static final Library GIO = new Library("libgio-2.0.so.0", "notifications");
  private static final Service BUS = new Service("org.freedesktop.DBus", "/org/freedesktop/DBus");
  private static final int CLIENT_OF_A_BUS = 1 | 8;
  private static final int PATIENCE_MILLIS = 5000;

  private final MemorySegment connection;

  Bus(String address) {
    try (Arena arena = Arena.ofConfined()) {
      connection =
          GIO.pointer(
              "g_dbus_connection_new_for_address_sync",
              Library.FIXED,
              arena.allocateFrom(address),
              CLIENT_OF_A_BUS,
              NULL,
              NULL,
              NULL);
    }
    if (connection.equals(NULL)) {
      throw new Refusal("Cannot use notifications: the desktop's bus does not answer.");
    }
  }

  /**
   * Blocks for the reply. Both it and the arguments are in GVariant's text format.
   *
   * @param values for each %s and %u of the arguments; they are never parsed
   */
  String call(Service service, String method, String arguments, Object... values) {
    try (Arena arena = Arena.ofConfined()) {
      Object[] parts =
          Stream.concat(Stream.of(arguments), Stream.of(values))
              .map(it -> it instanceof String text ? arena.allocateFrom(text) : it)
              .toArray();
      MemorySegment name = arena.allocateFrom(service.name());
      MemorySegment reply =
          GIO.pointer(
              "g_dbus_connection_call_sync",
              Library.FIXED,
              connection,
              name,
              arena.allocateFrom(service.path()),
              name,
              arena.allocateFrom(method),
              GIO.pointer("g_variant_new_parsed", 1, parts),
              NULL,
              0,
              PATIENCE_MILLIS,
              NULL,
              NULL);
      if (reply.equals(NULL)) {
        throw new Refusal("Cannot use notifications: nothing on this desktop shows them.");
      }
      String text = print(reply);
      GIO.run("g_variant_unref", reply);
      return text;
    }
  }

  /** The listener gets the arguments of each such signal, on GIO's thread, and must not throw. */
  @SuppressWarnings("restricted")
  void listen(Service service, String signal, Consumer<String> listener) {
    var filter = FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, JAVA_INT, ADDRESS);
    try {
      MethodHandle sift =
          MethodHandles.lookup().bind(new Sieve(signal, listener), "sift", filter.toMethodType());
      GIO.run(
          "g_dbus_connection_add_filter",
          connection,
          Linker.nativeLinker().upcallStub(sift, filter, Arena.global()),
          NULL,
          NULL);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Sieve cannot be called", e);
    }
    call(
        BUS,
        "AddMatch",
        "(%s,)",
        "type='signal',sender='" + service.name() + "',member='" + signal + "'");
  }

  private static String print(MemorySegment variant) {
    MemorySegment printed = GIO.pointer("g_variant_print", Library.FIXED, variant, 0);
    String text = Library.text(printed);
    GIO.run("g_free", printed);
    return text;
  }

  /** Sees every message of the connection, and lets each pass. */
  record Sieve(String signal, Consumer<String> listener) {
    MemorySegment sift(
        MemorySegment unusedConnection,
        MemorySegment message,
        int incoming,
        MemorySegment unusedData) {
      MemorySegment member = GIO.pointer("g_dbus_message_get_member", Library.FIXED, message);
      MemorySegment body = GIO.pointer("g_dbus_message_get_body", Library.FIXED, message);
      if (incoming != 0
          && !member.equals(NULL)
          && !body.equals(NULL)
          && Library.text(member).equals(signal)) {
        listener.accept(print(body));
      }
      return message;
    }
  }
}
