package belay.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.text.Utf8;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class OutputPropertiesTest {
  /** A folder that does not exist keeps these logs in memory. */
  private static OutputLog log(byte[] bytes, int chunk) {
    OutputLog log =
        OutputLog.create(
            Path.of("no-such-folder", "j1"),
            new OutputLog.Cap(Math.max(1, bytes.length / 3 + 1), 1, 2, 0));
    for (int i = 0; i < bytes.length; i += chunk) {
      log.write(ByteBuffer.wrap(bytes, i, Math.min(chunk, bytes.length - i)));
    }
    return log;
  }

  @Provide
  Arbitrary<byte[]> noise() {
    var pieces =
        Arbitraries.of(
                "\u001b", "[", "]", "m", "A", "K", "C", "J", "H", ";", ":", "38", "5", "999999",
                "\r", "\n", "\b", "\0", "\u0007", "\\", "é", "😀", "word ")
            .map(text -> text.getBytes(UTF_8));
    return Arbitraries.oneOf(pieces, pieces, Arbitraries.bytes().map(any -> new byte[] {any}))
        .list()
        .ofMaxSize(2000)
        .map(
            list -> {
              var all = new ByteArrayOutputStream();
              list.forEach(all::writeBytes);
              return all.toByteArray();
            });
  }

  @Provide
  Arbitrary<List<String>> lines() {
    return Arbitraries.strings().withChars("ab é€").ofMaxLength(30).list().ofMaxSize(40);
  }

  @Property(seed = "1")
  void anyBytesGiveValidBoundedTextWithoutControls(
      @ForAll("noise") byte[] bytes, @ForAll @IntRange(min = 1, max = 99) int chunk) {
    OutputLog log = log(bytes, chunk);
    for (String text :
        List.of(
            Excerpt.since(log, 0, 1000, true).text(),
            Excerpt.ending(log, 0, 900).text(),
            Excerpt.lines(log, 1, 999, Optional.empty(), 1000))) {
      assertThat(Utf8.length(text)).isLessThanOrEqualTo(1000);
      assertThat(UTF_8.newEncoder().canEncode(text)).isTrue();
      assertThat(text).doesNotContainPattern("[\\p{Cc}&&[^\\n\\t]]");
    }
    assertThat(LogLines.tail(log, 5)).hasSizeLessThanOrEqualTo(5);
  }

  @Property(seed = "2")
  void linesReadTheSameHoweverTheyWereWritten(
      @ForAll("lines") List<String> lines,
      @ForAll @IntRange(min = 1, max = 50) int chunk,
      @ForAll @IntRange(min = 1, max = 45) int from) {
    OutputLog log =
        log(lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8), chunk);
    assertThat(log.lines()).isEqualTo(lines.size());
    assertThat(LogLines.page(log, (long) from, 100).lines())
        .extracting(line -> line.number() + line.line().text())
        .isEqualTo(
            IntStream.rangeClosed(from, lines.size())
                .mapToObj(number -> number + lines.get(number - 1))
                .toList());
  }

  @Property(seed = "3")
  void lineEndsAreCountedExactly(@ForAll("noise") byte[] bytes) {
    assertThat(LineEnds.count(ByteBuffer.wrap(bytes)))
        .isEqualTo(IntStream.range(0, bytes.length).filter(i -> bytes[i] == '\n').count());
  }
}
