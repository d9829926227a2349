package belay.core.engine;

import static belay.core.engine.Chat.toolCall;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.model.ToolCall;
import belay.core.protocol.Mode;
import belay.core.protocol.Request;
import belay.core.protocol.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchToolsTest extends EngineCase {
  private void write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.writeString(file(name), text);
  }

  private List<String> glob(String pattern) {
    return chat.call("glob", "pattern", pattern).lines().toList();
  }

  @Test
  void globsMatchAsModelsWriteThem() throws IOException {
    for (String name : List.of("a.c", "src/b.h", "src/[id]/c.c", "out/d.c", ".hidden/e.txt")) {
      write(name, "");
    }
    write(".gitignore", "\uFEFFout/\r\n");
    assertThat(glob("*.c")).containsExactly("a.c", "src/[id]/c.c");
    assertThat(glob("**/*.{h,t{x,y}t}")).containsExactly(".hidden/e.txt", "src/b.h");
    assertThat(glob("./*.c")).containsExactly("a.c");
    assertThat(glob("src/*")).containsExactly("src/b.h");
    assertThat(glob("src/[id]/")).containsExactly("src/[id]/c.c");
    assertThat(glob(rig.project.toString().replace('\\', '/') + "/*.c")).containsExactly("a.c");
    assertThat(chat.call("glob", "pattern", "*.c", "path", "out")).isEqualTo("out/d.c");
    assertThat(glob("../*").getFirst()).contains("relative to path");
    assertThat(glob("{a,b}".repeat(40)).getFirst()).contains("too many alternatives");
    assertThat(chat.call("glob", "pattern", "*", "path", "none")).contains("none does not exist");
  }

  @Test
  void grepFindsLinesOfTextFilesThatAreNotIgnored() throws IOException {
    write("a.c", "one\nÉté 42\n");
    write("test/b.h", "one\n\none");
    write("binary", "one\0");
    write("out.log", "one");
    write(".gitignore", "*.log");
    assertThat(chat.call("grep", "pattern", "one"))
        .isEqualTo("a.c:1:one\ntest/b.h:1:one\ntest/b.h:3:one");
    assertThat(chat.call("grep", "pattern", "one", "files_only", true)).isEqualTo("a.c\ntest/b.h");
    assertThat(chat.call("grep", "pattern", "one", "glob", "!test")).isEqualTo("a.c:1:one");
    assertThat(chat.call("grep", "pattern", "^$", "glob", "*.h")).isEqualTo("test/b.h:2:");
    assertThat(chat.call("grep", "pattern", "(?i)éTÉ [[:digit:]]+")).isEqualTo("a.c:2:Été 42");
    assertThat(chat.call("grep", "pattern", "one", "path", "out.log")).isEqualTo("out.log:1:one");
    assertThat(chat.call("grep", "pattern", "one(")).contains("not a regular expression");
  }

  @Test
  void tooManyResultsAreAlwaysTheFirst() throws IOException {
    List<String> names = IntStream.range(100, 700).mapToObj(n -> n / 10 + "/" + n).toList();
    for (String name : names) {
      write(name, "x");
    }
    String first = String.join("\n", names.subList(0, 200));
    String more = "\n[more after these 200 files; narrow the search]";
    assertThat(chat.call("glob", "pattern", "*")).isEqualTo(first + more);
    assertThat(chat.call("grep", "pattern", "x", "files_only", true)).isEqualTo(first + more);
    assertThat(chat.call("glob", "pattern", "[12]*/*")).isEqualTo(first);
    write("wide", ("é".repeat(1_000) + "\n").repeat(100));
    String rows = chat.call("grep", "pattern", "é");
    assertThat(rows.substring(0, rows.indexOf("[more after")).getBytes(UTF_8))
        .hasSizeBetween(13_000, 14_000);
  }

  @Test
  void aPatternThatBacktracksSkipsAFileAndThenGivesUp() throws IOException {
    String pattern = "(.*a){20}(?=z)|^b";
    write("0", "a".repeat(60));
    write("good", "b");
    assertThat(chat.call("grep", "pattern", pattern))
        .isEqualTo("good:1:b\n[skipped 0: the pattern backtracks too much]");
    for (int i = 1; i < 30; i++) {
      write("" + i, "a".repeat(60));
    }
    assertThat(chat.call("grep", "pattern", pattern)).startsWith("Error").contains("simpler");
  }

  private static void reply(Chat chat, ToolCall... calls) {
    chat.reply(Message.Assistant.saying("", calls), new Completion.Finished());
  }

  @Test
  void lookupsRunSideBySideAndCanBeInterrupted() throws IOException {
    write("slow", ("a".repeat(30) + "\n").repeat(200_000));
    write("quick", "done");
    reply(
        chat,
        toolCall("1", "grep", "pattern", "(.*a){5}(?=z)"),
        toolCall("2", "read_file", "path", "quick"),
        toolCall("3", "write_file", "path", "late", "content", ""));
    chat.await(Stored.CallStarted.class, 2);
    assertThat(chat.events(Stored.CallEnded.class)).isEmpty();
    rig.ask(new Request.Interrupt(chat.id()));
    chat.await(Stored.TurnEnded.class, 1);
    List<Stored.CallEnded> ended = chat.events(Stored.CallEnded.class);
    assertThat(ended).extracting(Stored.CallEnded::call).containsExactly("1", "2", "3");
    assertThat(ended.getFirst().text()).contains("interrupted");
    assertThat(file("late")).doesNotExist();
  }

  @Test
  void aChangeComesBetweenTheReadsAroundIt() throws IOException {
    write("a", "old");
    reply(
        chat,
        toolCall("1", "grep", "pattern", "."),
        toolCall("2", "read_file", "path", "a"),
        toolCall("3", "write_file", "path", "a", "content", "new"),
        toolCall("4", "grep", "pattern", "."));
    assertThat(chat.heard()).matches("a:1:old\n1\told\n\nChanged.*\na:1:new");
  }

  @Test
  void theUserIsAskedOneThingAtATimeInOrder() throws IOException {
    write("../first", "1");
    write("../other/second", "2");
    Chat asking = rig.chat(Mode.ASK);
    reply(
        asking,
        toolCall("1", "read_file", "path", "../first"),
        toolCall("2", "grep", "pattern", "2", "path", "../other"));
    asking.await(Stored.ApprovalAsked.class, 1);
    assertThat(asking.events(Stored.CallStarted.class)).hasSize(1);
    assertThat(asking.answer(1, true, "").subject()).endsWith("first");
    assertThat(asking.answer(2, false, "Private.").subject()).endsWith("other");
    assertThat(asking.heard()).startsWith("1\t1\n").endsWith("Private.");
  }
}
