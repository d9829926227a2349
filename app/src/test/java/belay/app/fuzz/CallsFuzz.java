package belay.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.conversation.Store;
import belay.core.model.Cancellation;
import belay.core.permission.Action;
import belay.core.permission.Authority;
import belay.core.permission.Grants;
import belay.core.permission.Permissions;
import belay.core.permission.RuleBook;
import belay.core.process.Sandbox;
import belay.core.protocol.Mode;
import belay.core.secret.Secrets;
import belay.core.shell.Dialect;
import belay.core.shell.Identity;
import belay.core.workspace.edit.Edit;
import belay.core.workspace.edit.Mismatch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a model writes into its calls. No command here is ever run. */
@Timeout(value = 1, unit = TimeUnit.DAYS)
class CallsFuzz {
  private static final List<String> COMMANDS =
      List.of(
          "cd web && A=1 nohup timeout 5 mvn -f pom.xml test 2>&1 | tail -n 3 > log &",
          "git -C a push --force origin +main; git clean -fdx || rm -rf .git; npm publish",
          "bash -lc 'ls *.java \"$HOME\" $(pwd) `id` ${x} <(cat a)' # note",
          "cat <<-EOF | grep -e a\\ b\n\ttext\nEOF\n(make -C ~/b; echo $?)",
          "git branch -D a; git log --oneline ../b | sort -o c; kill -0 1; docker ps",
          "Get-ChildItem -Path 'a b' | Select-String \"c\" 2>$null");

  @TempDir Path project;

  @Test
  void aCommandIsTheSameAsItself() {
    Fuzzer.run(
        "The identity of commands",
        COMMANDS,
        command -> {
          Identity identity = Identity.of(command, project);
          assertThat(identity.isSameAs(Identity.of(command, project))).isTrue();
          var _ = identity.clashWith(identity);
        });
  }

  @Test
  void everyCommandGetsAVerdict() {
    var rules = new RuleBook(project.resolve("rules.json"));
    var store = new Store(project, new Secrets());
    var unanswered = new Cancellation();
    unanswered.cancel();
    Fuzzer.run(
        "Permissions",
        COMMANDS,
        command -> {
          for (Dialect dialect : Dialect.values()) {
            var authority =
                new Authority(rules, new Sandbox.Missing(""), dialect, List.of(), Map::of);
            var unsaved = store.folder("c").journal();
            var gate = new Permissions(project, authority, new Grants(), unsaved, () -> Mode.AUTO);
            assertThat(gate.decide("1", new Action.Run(command, project, null), unanswered))
                .isNotNull();
          }
        });
  }

  /** The input is the file, the old text and the new, with a § between them. */
  @Test
  void anEditIsMadeOrRefusedInWords() {
    Fuzzer.run(
        "Edits",
        List.of(
            "if (a) {\r\n\tb(“c”);\r\n}\r\n§    b(\"c\");\n§    d();\n    e();\n",
            "def f():\n    x = 1  \n\n    return x\n§x = 1\n\nreturn x§x = 2\nif x:\n  return x",
            "a b\na b\rc§a b§b"),
        input -> {
          String[] parts = input.split("§", 3);
          if (parts.length == 3 && !parts[1].isEmpty()) {
            var _ = Edit.rewrite(parts[0], parts[2]);
            edit(parts[0], new Edit(parts[1], parts[2], false));
            edit(parts[0], new Edit(parts[1], "x", true));
          }
        });
  }

  private static void edit(String file, Edit edit) {
    try {
      Edit.Applied applied = edit.applyTo(file);
      if (applied.places() == 0) {
        assertThat(applied.text()).isEqualTo(file);
      }
    } catch (Mismatch refused) {
      assertThat(refused.getMessage()).isNotBlank();
    }
  }
}
