package belay.app.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatIOException;

import belay.app.remote.wire.Wire;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WireTest {
  @Test
  void aLineWithoutEndBreaksTheWire() {
    assertBreaks(
        new InputStream() {
          @Override
          public int read() {
            return 'a';
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            Arrays.fill(bytes, offset, offset + length, (byte) 'a');
            return length;
          }
        },
        "larger than 100 MB");
  }

  @Test
  void aLineThatSaysNullIsNoFrame() {
    assertBreaks(new ByteArrayInputStream("null\n".getBytes(UTF_8)), "empty");
  }

  private static void assertBreaks(InputStream in, String reason) {
    try (var wire = new Wire(in, OutputStream.nullOutputStream(), in, Wire.BEAT)) {
      assertThatIOException().isThrownBy(wire::receive).withMessageContaining(reason);
    }
  }
}
