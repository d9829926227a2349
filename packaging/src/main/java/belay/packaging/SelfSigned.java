package belay.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A throwaway certificate for a server on loopback, and the file by which a client trusts it. */
record SelfSigned(SSLContext server, Path certificate) {
  private static final String PASSWORD = "throwaway";

  static SelfSigned make(Path folder) throws IOException, InterruptedException {
    Path store = Tools.withFolder(folder.resolve("loopback.p12"));
    keytool(store, "-genkeypair", "-keyalg", "EC", "-dname", "CN=m", "-ext", "SAN=ip:127.0.0.1");
    Path certificate = folder.resolve("loopback.pem");
    keytool(store, "-exportcert", "-rfc", "-file", certificate);
    try {
      var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      char[] password = PASSWORD.toCharArray();
      keys.init(KeyStore.getInstance(store.toFile(), password), password);
      SSLContext server = SSLContext.getInstance("TLS");
      server.init(keys.getKeyManagers(), null, null);
      return new SelfSigned(server, certificate);
    } catch (GeneralSecurityException failure) {
      throw new IOException("Cannot use " + store, failure);
    }
  }

  private static void keytool(Path store, Object... arguments)
      throws IOException, InterruptedException {
    Path program = Path.of(System.getProperty("java.home"), "bin", "keytool");
    var start = Stream.<Object>of(program, "-keystore", store, "-storepass", PASSWORD);
    Tools.execute(Stream.concat(start, Stream.of(arguments)).toArray());
  }
}
