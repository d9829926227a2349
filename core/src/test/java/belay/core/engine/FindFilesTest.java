package belay.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.FileRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindFilesTest extends EngineCase {
  private void create(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(file(name).getParent());
      Files.writeString(file(name), "built/\n");
    }
  }

  private List<String> find(String letters) {
    return rig.ask(new FileRequest.FindFiles(rig.project.toString(), letters)).paths();
  }

  @Test
  void namesComeBeforeFoldersAndWordsBeforeScatteredLetters() throws IOException {
    create("src/InvoiceTotal.java", "invoice/notes.txt", "src/in/void/ice.c", "a/OldInvoice.java");
    assertThat(find("INVOICE"))
        .containsExactly(
            "invoice/",
            "src/InvoiceTotal.java",
            "a/OldInvoice.java",
            "invoice/notes.txt",
            "src/in/void/ice.c");
    assertThat(find("invtot")).startsWith("src/InvoiceTotal.java");
    assertThat(find("")).startsWith("a/", "invoice/", "src/");
    assertThat(find("src/")).startsWith("src/", "src/in/");
  }

  @Test
  void aScanFindsNewFilesButNoIgnoredOnes() throws IOException {
    assertThat(find("plan")).isEmpty();
    create(".gitignore", "built/plan.o", "my plan.md");
    rig.ask(new FileRequest.ScanFiles(rig.project.toString()));
    assertThat(find("plan")).containsExactly("my plan.md");
  }
}
