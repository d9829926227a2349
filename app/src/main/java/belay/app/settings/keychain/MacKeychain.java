package belay.app.settings.keychain;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.foreign.Library;
import belay.core.protocol.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The login keychain, whose items other programs may read only if the user agrees. */
final class MacKeychain implements Keychain {
  private static final Library SECURITY =
      new Library("/System/Library/Frameworks/Security.framework/Security", "the keychain");
  private static final String SERVICE = "Belay";
  private static final int NOT_FOUND = -25300;

  @Override
  public Optional<String> find(String name) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment length = arena.allocate(JAVA_INT);
      MemorySegment data = arena.allocate(ADDRESS);
      if (!onItem("SecKeychainFindGenericPassword", arena, name, length, data, NULL)) {
        return Optional.empty();
      }
      MemorySegment secret = Library.sized(data.get(ADDRESS, 0), length.get(JAVA_INT, 0));
      String text = new String(secret.toArray(JAVA_BYTE), UTF_8);
      SECURITY.run("SecKeychainItemFreeContent", NULL, secret);
      return Optional.of(text);
    }
  }

  @Override
  public void save(String name, String secret) {
    forget(name);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment data = arena.allocateFrom(secret);
      onItem("SecKeychainAddGenericPassword", arena, name, length(data), data, NULL);
    }
  }

  @Override
  public void forget(String name) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment found = arena.allocate(ADDRESS);
      if (onItem("SecKeychainFindGenericPassword", arena, name, NULL, NULL, found)) {
        int status = SECURITY.number("SecKeychainItemDelete", Library.FIXED, found.get(ADDRESS, 0));
        SECURITY.run("CFRelease", found.get(ADDRESS, 0));
        exists(status);
      }
    }
  }

  /** Finding and adding both take a keychain, a service and an account, then three more. */
  private static boolean onItem(
      String function, Arena arena, String name, Object first, Object second, Object third) {
    MemorySegment service = arena.allocateFrom(SERVICE);
    MemorySegment account = arena.allocateFrom(name);
    return exists(
        SECURITY.number(
            function,
            Library.FIXED,
            NULL,
            length(service),
            service,
            length(account),
            account,
            first,
            second,
            third));
  }

  private static int length(MemorySegment string) {
    return (int) string.byteSize() - 1;
  }

  private static boolean exists(int status) {
    if (status != 0 && status != NOT_FOUND) {
      throw new Refusal("Cannot use the keychain: macOS reports error " + status + ".");
    }
    return status == 0;
  }
}
