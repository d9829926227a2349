package belay.app.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import belay.app.remote.ssh.SshConfig;
import belay.core.engine.Engine;
import belay.core.guidance.Skills;
import belay.core.guidance.Sources;
import belay.core.model.Cancellation;
import belay.core.protocol.Connection;
import belay.core.protocol.Filing;
import belay.core.protocol.Mode;
import belay.core.protocol.Refusal;
import belay.core.protocol.Request;
import belay.core.workspace.walk.FilePattern;
import belay.core.workspace.walk.Walker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Files that people, other programs or a crash have written. */
@Timeout(value = 1, unit = TimeUnit.DAYS)
class FilesFuzz {
  private static final Path LOG =
      Path.of("../core/src/test/resources/formats/1/data/conversations/sample/log.jsonl");

  @TempDir Path folder;

  @Test
  void aDamagedLogOpensAndGoesOnOrIsRefusedInWords() throws IOException {
    var options = new Engine.Options(1, Map.of(), List.of());
    try (var engine = new Engine(folder.resolve("data"), _ -> null, options)) {
      Connection client = engine.connect(_ -> {});
      String project = Files.createDirectory(folder.resolve("project")).toString();
      Fuzzer.run(
          "The log",
          List.of(Files.readString(LOG)),
          log -> {
            write("data/conversations/c/log.jsonl", log.replace("/home/me/shop", project));
            try {
              for (Request<?> request :
                  List.<Request<?>>of(
                      new Request.ListConversations(),
                      new Request.SetMode("c", Mode.PLAN),
                      new Filing.Export("c", Filing.Format.MARKDOWN))) {
                ask(client, request);
              }
            } finally {
              ask(client, new Filing.Delete("c"));
            }
          });
    }
  }

  private static void ask(Connection client, Request<?> request) throws Exception {
    try {
      client.ask(request).get();
    } catch (ExecutionException refused) {
      if (refused.getCause().getMessage().startsWith(Refusal.FAULT)) {
        throw (Exception) refused.getCause().getCause();
      }
    }
  }

  @Test
  void anyPatternIgnoresOrDoesNot() throws IOException {
    write("src/a.java", "");
    Fuzzer.run(
        "Ignore patterns and globs",
        List.of("*.jav?\n!/src/**/a.*\n# c\n\\#d \nsrc/\n", "[a-c][!x][[:alpha:]]\\*/**/{a,b}[]]"),
        pattern -> {
          write(".gitignore", pattern);
          walk();
          try {
            var _ = new FilePattern(pattern).covers(Path.of("src/a.java"));
          } catch (IllegalArgumentException refused) {
            assertThat(refused).hasMessageStartingWith("The glob");
          }
        });
  }

  @Test
  void anyIndexTracksOrDoesNot() throws IOException {
    write(".gitignore", "a*");
    write("ab", "");
    Path index = write(".git/index", "");
    String entry = "\0".repeat(61) + "\2";
    Fuzzer.run(
        "The git index",
        List.of(
            "DIRC\0\0\0\2\0\0\0\1" + entry + "ab" + "\0".repeat(8),
            "DIRC\0\0\0\4\0\0\0\2" + entry + "\0aa\0" + entry + "\1b\0"),
        bytes -> {
          Files.write(index, bytes.getBytes(ISO_8859_1));
          walk();
        });
  }

  private void walk() throws IOException {
    Path root = folder.toRealPath();
    assertThat(new Walker(root).walk(root, new Cancellation(), (_, _) -> {})).isEmpty();
  }

  @Test
  void aSkillIsOfferedOrNot() {
    var sources = new Sources(folder, folder.resolve("config"), Map.of("HOME", folder + "/home"));
    Fuzzer.run(
        "Front matter",
        List.of(
            "---\nname: a\ndescription: Use when: b\npaths:\n  - *.ts\nuser-invocable: no\n---\nText",
            "---\nname: &n \"a\"\ndescription: >-\n  b\nc: [*n, {d: !!int 1}, !!binary e]\n? f\n---\n"),
        text -> {
          write(".claude/skills/a/SKILL.md", text);
          assertThat(Skills.offers(sources).all()).hasSizeLessThan(2);
        });
  }

  /** No path in it may lead out of the scratch folder. */
  @Test
  void anSshConfigNamesHostsOrNone() throws IOException {
    write(".ssh/more", "Host c");
    Fuzzer.run(
        "The SSH config",
        List.of("Host a \"b\" *.c !d # e\n  User f\nInclude m*e 'config' [a-m]or? {a,b}\nhost=g\n"),
        text -> {
          write(".ssh/config", text.replaceAll("[/\\\\]", ""));
          assertThat(SshConfig.hosts(folder)).doesNotHaveDuplicates();
        });
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, text.getBytes(UTF_8));
  }
}
