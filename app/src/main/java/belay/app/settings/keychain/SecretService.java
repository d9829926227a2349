package belay.app.settings.keychain;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;

import belay.app.foreign.Library;
import belay.core.protocol.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** GNOME Keyring, KWallet or whatever else serves secrets on the desktop's bus, by libsecret. */
record SecretService(Map<String, String> environment) implements Keychain {
  private static final Library SECRET = new Library("libsecret-1.so.0", "the keychain");
  private static final String ATTRIBUTE = "url";
  private static final int ERROR_SIZE = 16;
  private static final int ERROR_MESSAGE = 8;

  @Override
  public Optional<String> find(String name) {
    try (var call = new Errand(name)) {
      MemorySegment secret = SECRET.pointer("secret_password_lookup_sync", 3, call.arguments());
      call.check();
      if (secret.equals(NULL)) {
        return Optional.empty();
      }
      String text = Library.text(secret);
      SECRET.run("secret_password_free", secret);
      return Optional.of(text);
    }
  }

  @Override
  public void save(String name, String secret) {
    try (var call = new Errand(name)) {
      MemorySegment label = call.arena.allocateFrom("Belay's key for " + name);
      Object[] arguments = call.arguments(NULL, label, call.arena.allocateFrom(secret));
      boolean saved = SECRET.number("secret_password_store_sync", 6, arguments) != 0;
      call.check();
      if (!saved) {
        throw new Refusal("The keychain did not take the key. Unlock it, and save again.");
      }
    }
  }

  @Override
  public void forget(String name) {
    try (var call = new Errand(name)) {
      SECRET.number("secret_password_clear_sync", 3, call.arguments());
      call.check();
    }
  }

  /** Without a bus, GLib would try to start one. */
  private void requireBus() {
    String runtime = environment.get("XDG_RUNTIME_DIR");
    if (!environment.containsKey("DBUS_SESSION_BUS_ADDRESS")
        && (runtime == null || !Files.exists(Path.of(runtime, "bus")))) {
      throw new Refusal("Cannot use the keychain: there is no desktop session.");
    }
  }

  /** What each of libsecret's functions takes: a schema first, an error and attributes last. */
  private final class Errand implements AutoCloseable {
    final Arena arena = Arena.ofConfined();
    private final MemorySegment attribute = arena.allocateFrom(ATTRIBUTE);
    private final MemorySegment error = arena.allocate(ADDRESS);
    private final MemorySegment value;
    private final MemorySegment schema;

    Errand(String name) {
      requireBus();
      value = arena.allocateFrom(name);
      schema =
          SECRET.pointer(
              "secret_schema_new", 2, arena.allocateFrom("belay.Key"), 0, attribute, 0, NULL);
    }

    Object[] arguments(MemorySegment... own) {
      return Stream.of(List.of(schema), List.of(own), List.of(NULL, error, attribute, value, NULL))
          .flatMap(List::stream)
          .toArray();
    }

    void check() {
      MemorySegment failure = error.get(ADDRESS, 0);
      if (!failure.equals(NULL)) {
        String why = Library.text(Library.sized(failure, ERROR_SIZE).get(ADDRESS, ERROR_MESSAGE));
        SECRET.run("g_error_free", failure);
        throw new Refusal("Cannot use the keychain: " + why + ".");
      }
    }

    @Override
    public void close() {
      SECRET.run("secret_schema_unref", schema);
      arena.close();
    }
  }
}
