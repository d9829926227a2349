package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.model.Completion;
import belay.core.model.Message;
import belay.core.protocol.Filing;
import belay.core.protocol.Overview;
import belay.core.protocol.Revision;
import belay.core.protocol.Stored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTest extends EngineCase {
  private long searches;

  private List<Overview.Hit> hits(String text) {
    return rig.ask(new Overview.Search(text, ++searches)).all();
  }

  private void converse(String asked, String answer) {
    int ended = chat.events(Stored.TurnEnded.class).size();
    chat.send(asked);
    chat.heard();
    chat.reply(Message.Assistant.saying(answer), new Completion.Finished());
    chat.await(Stored.TurnEnded.class, ended + 1);
  }

  @Test
  void textIsFoundAsPeopleSeeItAlsoInTheArchive() {
    chat.rest();
    converse("İ see \"C:\\ÉCOLE\"\r\n\tand ΟΔΟΣ", "Call **the** `rope` first");
    rig.ask(new Filing.Archive(chat.id()));

    assertThat(hits("\"c:\\e\u0301cole\" and οδος"))
        .containsExactly(
            new Overview.Hit(
                chat.id(), chat.lastMessage(), "İ see ", "\"C:\\ÉCOLE\" and ΟΔΟΣ", ""));
    assertThat(hits("THE ROPE")).map(Overview.Hit::after).containsExactly(" first");
    assertThat(Stream.of("UserSaid", "\\r", Long.toString(chat.lastMessage()), " ", "**"))
        .allMatch(it -> hits(it).isEmpty());
  }

  @Test
  void itKeepsUpWithNewMessagesAndRewinds() {
    chat.rest();
    assertThat(hits("granite")).isEmpty();
    converse("😀".repeat(100) + "granite" + "😀".repeat(500), "Yes");
    assertThat(hits("granite"))
        .singleElement()
        .satisfies(
            hit -> {
              assertThat(hit.before()).isEqualTo("…" + "😀".repeat(32));
              assertThat(hit.after()).isEqualTo("😀".repeat(120) + "…");
            });
    rig.ask(new Revision.Rewind(chat.id(), chat.lastMessage(), List.of()));
    assertThat(hits("granite")).isEmpty();
  }

  @Test
  void aSearchIsBoundedGoesInStepsAndGivesUpWhenOvertaken() throws IOException {
    chat.rest();
    converse("basalt", "Yes");
    for (int copy = 0; copy < 120; copy++) {
      Path folder = Files.createDirectory(rig.log(chat).getParent().resolveSibling("copy" + copy));
      Files.copy(rig.log(chat), folder.resolve("log.jsonl"));
    }
    Overview.Hits hits = rig.ask(new Overview.Search("basalt", 2));
    assertThat(hits.all()).hasSize(30);
    assertThat(hits.complete()).isFalse();
    assertThat(rig.ask(new Overview.Search("basalt", 1)))
        .isEqualTo(new Overview.Hits(List.of(), false, 0));

    var missing = new Overview.Search("gneiss", 3);
    assertThat(rig.ask(missing)).isEqualTo(new Overview.Hits(List.of(), false, 21));
    assertThat(rig.ask(missing)).isEqualTo(new Overview.Hits(List.of(), true, 0));
  }

  @Test
  void outputIsFoundButWhatWasSaidComesFirst() throws IOException {
    Files.writeString(file("notes"), "Cannot find value `Äxel`\n\tin this scope");
    chat.run("cat notes");
    chat.rest();
    assertThat(hits("value `äxel` in this"))
        .singleElement()
        .satisfies(
            hit -> {
              assertThat(hit.match()).isEqualTo("value Äxel in this");
              assertThat(hit.seq())
                  .isEqualTo(chat.updates(Stored.CallEnded.class).getFirst().seq());
            });

    chat.send("Which scope?");
    chat.heard();
    chat.run("cat notes");
    chat.rest();
    assertThat(hits("scope")).map(Overview.Hit::seq).containsExactly(chat.lastMessage());
  }

  @Test
  void aBlankSearchMakesTheFileAndOneCutShortIsMadeAnew() throws IOException {
    chat.rest();
    converse("basalt", "Yes");
    assertThat(hits("")).isEmpty();
    Path wording = rig.log(chat).resolveSibling("wording.txt");
    Files.writeString(wording, Files.readString(wording).split("basalt", 2)[0]);
    assertThat(hits("basalt")).hasSize(1);
  }
}
