package belay.app.settings.keychain;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import belay.app.foreign.Library;
import belay.core.protocol.Refusal;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The generic credentials of a Windows user. */
final class CredentialManager implements Keychain {
  private static final Library ADVAPI = new Library("advapi32.dll", "the keychain");
  private static final int GENERIC = 1;
  private static final int THIS_COMPUTER = 2;

  // The members of a CREDENTIALW.
  private static final int TYPE = 4;
  private static final int TARGET = 8;
  private static final int BLOB_SIZE = 32;
  private static final int BLOB = 40;
  private static final int PERSIST = 48;
  private static final int USER = 72;
  private static final int SIZE = 80;

  @Override
  public Optional<String> find(String name) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment found = arena.allocate(ADDRESS);
      if (ADVAPI.number("CredReadW", Library.FIXED, target(arena, name), GENERIC, 0, found) == 0) {
        return Optional.empty();
      }
      MemorySegment credential = Library.sized(found.get(ADDRESS, 0), SIZE);
      MemorySegment blob =
          Library.sized(credential.get(ADDRESS, BLOB), credential.get(JAVA_INT, BLOB_SIZE));
      String secret = new String(blob.toArray(JAVA_BYTE), UTF_8);
      ADVAPI.run("CredFree", credential);
      return Optional.of(secret);
    }
  }

  @Override
  public void save(String name, String secret) {
    try (Arena arena = Arena.ofConfined()) {
      byte[] blob = secret.getBytes(UTF_8);
      MemorySegment credential = arena.allocate(SIZE, ADDRESS.byteAlignment());
      credential.set(JAVA_INT, TYPE, GENERIC);
      credential.set(ADDRESS, TARGET, target(arena, name));
      credential.set(JAVA_INT, BLOB_SIZE, blob.length);
      credential.set(ADDRESS, BLOB, arena.allocateFrom(JAVA_BYTE, blob));
      credential.set(JAVA_INT, PERSIST, THIS_COMPUTER);
      credential.set(ADDRESS, USER, arena.allocateFrom("Belay", UTF_16LE));
      if (ADVAPI.number("CredWriteW", Library.FIXED, credential, 0) == 0) {
        throw new Refusal("The Credential Manager did not take the key. Keep it another way.");
      }
    }
  }

  @Override
  public void forget(String name) {
    try (Arena arena = Arena.ofConfined()) {
      ADVAPI.run("CredDeleteW", target(arena, name), GENERIC, 0);
    }
  }

  private static MemorySegment target(Arena arena, String name) {
    return arena.allocateFrom("Belay " + name, UTF_16LE);
  }
}
