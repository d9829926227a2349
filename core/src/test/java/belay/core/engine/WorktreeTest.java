package belay.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import belay.core.protocol.Change;
import belay.core.protocol.Filing;
import belay.core.protocol.JobEvent;
import belay.core.protocol.JobState;
import belay.core.protocol.McpRequest;
import belay.core.protocol.McpServer;
import belay.core.protocol.Mode;
import belay.core.protocol.PermissionRequest;
import belay.core.protocol.Request;
import belay.core.protocol.Review;
import belay.core.protocol.Scope;
import belay.core.protocol.Stored;
import belay.core.protocol.Summary;
import belay.core.protocol.WorktreeRequest;
import belay.core.protocol.WorktreeRequest.BringBack;
import belay.core.protocol.WorktreeRequest.CreateInWorktree;
import belay.core.protocol.WorktreeRequest.Delivery;
import belay.core.protocol.WorktreeRequest.Incoming;
import belay.core.protocol.WorktreeRequest.PreviewBringBack;
import belay.core.protocol.WorktreeRequest.PreviewRemoval;
import belay.core.protocol.WorktreeRequest.RemoveWorktree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class WorktreeTest extends EngineCase {
  private static final String REPOSITORY =
      """
      git init -q -b main; git config user.name A; git config user.email a@example.com
      seq 20 > lines; echo old > gone; echo run > run.sh; mkdir sub; echo in > sub/in
      echo ignored > .gitignore; git add -A; git commit -qm first
      """;

  private Path tree;

  private static String sh(Path folder, String script) throws Exception {
    Process shell =
        new ProcessBuilder("bash", "-ec", script)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assertThat(shell.waitFor()).as(output).isZero();
    return output.strip();
  }

  private String mine(String script) throws Exception {
    return sh(rig.project, script);
  }

  private void branchOff(Mode mode, String folder) throws Exception {
    chat = rig.chat(new CreateInWorktree(file(folder).toString(), mode, "Fix the login, now!"));
    tree = Path.of(chat.events(Stored.Created.class).getFirst().worktree().folder());
  }

  private void branchOff() throws Exception {
    mine(REPOSITORY);
    branchOff(Mode.FULL, "");
  }

  private Delivery preview() {
    return rig.ask(new PreviewBringBack(chat.id()));
  }

  private void bringBack() {
    rig.ask(new BringBack(chat.id(), preview().id(), false));
  }

  @Test
  void startsFromHeadOnItsOwnBranchAndStaysListedUnderItsProject() throws Exception {
    mine(REPOSITORY + "echo mine > sub/in");
    branchOff(Mode.FULL, "sub");
    assertThat(chat.run("cat in; git branch --show-current"))
        .containsPattern("\nin\nbelay/fix-the-login-now-\\p{XDigit}{6}");
    assertThat(chat.prompt().system()).contains("git worktree");
    assertThat(tree.startsWith(rig.project) || tree.startsWith(rig.data)).isFalse();
    rig.restart(chat, () -> {});
    assertThat(rig.ask(new Request.ListConversations()).all())
        .extracting(Summary::folder, Summary::workspace)
        .contains(tuple(file("sub").toString(), tree.toString()));
  }

  @Test
  void saysWhyThereCanBeNone() throws Exception {
    var create = new CreateInWorktree(rig.project.toString(), Mode.FULL, "");
    assertThatThrownBy(() -> rig.ask(create)).hasMessageContaining("not in a git repository");
    mine("git init -q");
    assertThatThrownBy(() -> rig.ask(create)).hasMessageContaining("no commit yet");
    mine(
        REPOSITORY
            + "git update-index --add --cacheinfo 100644,$(git rev-parse :gone),$(seq -s _ 100);"
            + "git commit -qm 'A name that is too long to check out'");
    String refs = mine("git for-each-ref");
    assertThatThrownBy(() -> rig.ask(create)).hasMessageContaining("git says");
    assertThat(mine("git for-each-ref")).isEqualTo(refs);
    Files.writeString(rig.home.resolve(".bash_profile"), "PATH=/nowhere");
    replaceEngine(32, Map.of("PATH", "/nowhere"));
    assertThatThrownBy(() -> rig.ask(create)).hasMessageContaining("git is not installed");
  }

  @Test
  void theSandboxLetsItCommitAndKeepsBelayClosedAndUndoWorks() throws Exception {
    Assumptions.assumeTrue(
        rig.ask(new PermissionRequest.CheckSandbox(rig.project.toString())).trouble() == null);
    mine(REPOSITORY + "git config extensions.worktreeConfig true");
    branchOff(Mode.AUTO, "");
    rig.ask(new Request.SetNetwork(chat.id(), false));
    chat.call("write_file", "path", "new", "content", "new");
    assertThat(chat.run("git add new && git commit -m second")).startsWith("job j1: completed");
    assertThat(chat.run("cat " + rig.log(chat))).startsWith("job j2: failed");
    assertThat(chat.run("echo >> $(git rev-parse --git-path config.worktree)"))
        .startsWith("job j3: failed");
    assertThat(chat.events(Stored.ApprovalAsked.class)).isEmpty();
    assertThat(rig.ask(new Review.ListChanges(chat.id(), new Scope.Since(0), 0, 9)).files())
        .extracting(Change::path)
        .containsExactly("new");
  }

  @Test
  void rulesAreTheProjects() throws Exception {
    mine(REPOSITORY);
    branchOff(Mode.ASK, "");
    chat.begin("write_file", "path", "a", "content", "a");
    chat.answer(1, true, true, "");
    chat.heard();
    assertThat(chat.call("write_file", "path", "b", "content", "b")).startsWith("Created");
    assertThat(rig.ask(new PermissionRequest.ListRules()).projects())
        .containsOnlyKeys(rig.project.toString());
  }

  @Test
  void trustInAServerIsTheProjects() throws Exception {
    Files.writeString(file(".mcp.json"), "{\"mcpServers\": {\"x\": {\"command\": \"false\"}}}");
    branchOff();
    var list = new McpRequest.ListServers(tree.toString(), null);
    McpServer server = rig.ask(list).all().getFirst();
    assertThat(server.state()).isEqualTo(McpServer.State.UNTRUSTED);
    rig.ask(new McpRequest.TrustServer(rig.project.toString(), "x", server.fingerprint()));
    assertThat(rig.ask(list).all().getFirst().state()).isNotEqualTo(McpServer.State.UNTRUSTED);
  }

  @Test
  void bringsBackEveryKindOfChangeRepeatablyAndKeepsTheUsersWorkAndIndex() throws Exception {
    branchOff();
    sh(
        tree,
        """
        sed s/^2$/two/ lines > t; mv t lines; git rm -q gone; git commit -qam second
        chmod +x run.sh; printf 'a\\0b' > 'bin ary'; ln -s lines link; echo x > ignored
        rm -r sub; echo file > sub; mkdir -p deep/er; echo new > deep/er/new; git init -q nested
        """);
    mine(
        "sed s/^19$/mine/ lines > t; mv t lines; chmod 600 lines; echo s > staged; git add staged");
    byte[] index = Files.readAllBytes(file(".git/index"));

    assertThat(preview().left()).containsExactly("nested/");
    Incoming lines =
        preview().files().stream().filter(it -> it.path().equals("lines")).findAny().orElseThrow();
    assertThat(rig.ask(new WorktreeRequest.ReadIncoming(chat.id(), lines)).diff().added()).isOne();
    bringBack();
    assertThat(file("lines")).content().contains("two", "mine");
    assertThat(mine("ls -l lines")).startsWith("-rw-------");
    assertThat(file("bin ary")).hasBinaryContent(new byte[] {'a', 0, 'b'});
    assertThat(file("run.sh")).isExecutable();
    assertThat(file("link")).isSymbolicLink();
    assertThat(file("sub")).hasContent("file");
    assertThat(file("deep/er/new")).hasContent("new");
    assertThat(file("gone")).doesNotExist();
    assertThat(file("ignored")).doesNotExist();
    assertThat(file(".git/index")).hasBinaryContent(index);
    assertThat(preview().files()).isEmpty();

    sh(tree, "sed s/two/deux/ lines > t; mv t lines; rm -r deep");
    bringBack();
    assertThat(file("lines")).content().contains("deux", "mine");
    assertThat(file("deep")).doesNotExist();
  }

  @Test
  void aClashIsNamedAndNothingIsAppliedUnlessTheUserKeepsTheirs() throws Exception {
    branchOff();
    sh(tree, "echo a > lines; echo a > ignored; git add -f ignored; mkdir d; echo a > d/f; >fine");
    Delivery stale = preview();
    mine("echo b > lines; echo b > ignored; ln -s sub d");
    assertThatThrownBy(() -> rig.ask(new BringBack(chat.id(), stale.id(), true)))
        .hasMessageContaining("changed since the preview");
    assertThatThrownBy(this::bringBack).hasMessageContaining("clash in d/f, ignored, lines.");
    assertThat(file("fine")).doesNotExist();

    rig.ask(new BringBack(chat.id(), preview().id(), true));
    assertThat(file("fine")).exists();
    assertThat(file("lines")).hasContent("b");
    assertThat(file("sub/f")).doesNotExist();
  }

  @Test
  void aFailureHalfWayPutsEverythingBack() throws Exception {
    branchOff();
    sh(tree, "echo a > lines; rm -r sub; mkdir d; echo a > d/f; chmod +x run.sh");
    mine("for base in .git/refs/belay/*/base; do touch $base.lock; done");
    assertThatThrownBy(this::bringBack).hasMessageContaining("Nothing was changed");
    assertThat(mine("git status --porcelain; ls")).isEqualTo("gone\nlines\nrun.sh\nsub");
  }

  @Test
  void belaysGitRunsNoHookFilterOrMonitor() throws Exception {
    Path ran = scratch.resolve("ran");
    String plant =
        """
        printf '#!/bin/sh\\necho $0 >> %s; cat' > .git/spy; chmod +x .git/spy; mkdir -p .git/hooks
        for hook in post-checkout reference-transaction post-index-change; do cp .git/spy .git/hooks/$hook; done
        for key in core.fsmonitor filter.spy.clean filter.spy.smudge; do git config $key $PWD/.git/spy; done
        git config filter.spy.required true; echo 'lines filter=spy' > .git/info/attributes
        """
            .formatted(ran);
    mine(REPOSITORY + plant);
    branchOff(Mode.FULL, "");
    sh(tree, "mkdir nested; cd nested; " + REPOSITORY + plant + "echo more >> lines");
    sh(tree, "echo more >> lines; echo more >> gone");
    assertThat(preview().files())
        .extracting(Incoming::path, Incoming::clashes)
        .containsExactly(tuple("lines", true), tuple("gone", false));
    rig.ask(new BringBack(chat.id(), preview().id(), true));
    rig.ask(new RemoveWorktree(chat.id(), true));
    assertThat(ran).doesNotExist();
    mine("git status </dev/null");
    assertThat(ran).exists();
  }

  @Test
  void removalStopsTheJobsOfForksTooAndKeepsCommitsAndUncommittedWork() throws Exception {
    branchOff();
    chat.run("echo a > lines; git commit -qam second; echo draft > draft");
    chat.run("echo staged > gone; git add gone; echo old > gone");
    chat.rest();
    Chat fork = rig.fork(chat, null);
    fork.send("Serve");
    fork.heard();
    fork.start(HELD);

    WorktreeRequest.Removal removal = rig.ask(new PreviewRemoval(chat.id()));
    assertThat(removal.unsaved()).containsExactly("draft", "gone");
    assertThat(removal.commits()).isOne();
    assertThat(removal.jobs()).containsExactly(HELD);
    assertThatThrownBy(() -> rig.ask(new RemoveWorktree(chat.id(), false)))
        .hasMessageContaining("uncommitted work in draft");
    assertThat(fork.await(JobEvent.JobEnded.class, 3).state()).isEqualTo(JobState.STOPPED);

    Files.writeString(tree.resolve("later"), "later");
    assertThatThrownBy(() -> rig.ask(new RemoveWorktree(chat.id(), true, removal.id())))
        .hasMessageContaining("later");
    Files.delete(tree.resolve("later"));
    rig.ask(new RemoveWorktree(chat.id(), true, removal.id()));
    assertThat(tree).doesNotExist();
    assertThatThrownBy(() -> fork.send("More")).hasMessageContaining("worktree is gone");
    rig.ask(new WorktreeRequest.RestoreWorktree(fork.id()));
    assertThat(tree.resolve("lines")).hasContent("a");
    assertThat(preview().files()).extracting(Incoming::path).containsExactly("lines");
  }

  @Test
  void commitsOnADetachedHeadGetABranchAlsoIfTheFolderIsGone() throws Exception {
    Path project = Files.createDirectory(file("two\nlines"));
    sh(project, REPOSITORY);
    branchOff(Mode.FULL, "two\nlines");
    sh(
        tree,
        "git checkout -q --detach; git commit -q --allow-empty -m first-stray; rm -r \"$PWD\"");
    rig.ask(new WorktreeRequest.RestoreWorktree(chat.id()));
    sh(tree, "git checkout -q --detach; git commit -q --allow-empty -m second-stray");
    rig.ask(new RemoveWorktree(chat.id(), false));
    assertThat(sh(project, "git log --branches --format=%s"))
        .contains("first-stray", "second-stray");
  }

  @Test
  void workThatGitOverlooksIsUnsavedTooAndAnOrphanBranchCanBeRemoved() throws Exception {
    mine(REPOSITORY);
    mine("git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib; git commit -qm lib");
    branchOff(Mode.FULL, "");
    sh(
        tree,
        """
        git update-index --skip-worktree lines run.sh; git update-index --assume-unchanged gone run.sh
        echo a > lines; echo a > gone; rm run.sh; echo a > lib/draft
        """);
    assertThat(rig.ask(new PreviewRemoval(chat.id())).unsaved())
        .containsExactly("gone", "lib/", "lines");
    sh(tree, "git checkout -q --orphan anew");
    assertThat(rig.ask(new PreviewRemoval(chat.id())).unsaved()).contains("lines");
    rig.ask(new RemoveWorktree(chat.id(), true));
    assertThat(tree).doesNotExist();
  }

  @Test
  void filesUnderLfsGoBothWaysWithTheirContentAndThoseWithoutAreNamed() throws Exception {
    mine(
        REPOSITORY
            + """
            for name in same changed unfetched damaged; do
              echo $name > $name.big; hash=$(shasum -a 256 $name.big 2>&- || sha256sum $name.big); hash=${hash%% *}
              object=.git/lfs/objects/${hash:0:2}/${hash:2:2}/$hash; mkdir -p ${object%/*}; mv $name.big $object
              printf 'version https://git-lfs.github.com/spec/v1\\noid sha256:%s\\nsize %d\\n' $hash $((${#name} + 1)) > $name.big
              git add $name.big
              case $name in unfetched) rm $object;; damaged) echo DAMAGED > $object;; *) cp $object $name.big;; esac
            done
            echo '*.big filter=lfs -text' > .gitattributes; git add .gitattributes; git commit -qm large
            git config filter.lfs.process false; git config filter.lfs.required true
            """);
    branchOff(Mode.FULL, "");
    assertThat(tree.resolve("same.big")).hasContent("same");
    assertThat(tree.resolve("damaged.big")).content().startsWith("version");
    assertThat(chat.prompt().system()).contains(": damaged.big, unfetched.big.");
    assertThat(rig.ask(new PreviewRemoval(chat.id())).unsaved()).isEmpty();

    sh(tree, "echo other > changed.big; mkdir d; echo new > d/new.big; chmod +x d/new.big");
    assertThat(preview().files())
        .extracting(Incoming::path)
        .containsExactly("changed.big", "d/new.big");
    bringBack();
    assertThat(file("changed.big")).hasContent("other");
    assertThat(file("d/new.big")).hasContent("new").isExecutable();
    rig.ask(new RemoveWorktree(chat.id(), false));
  }

  @Test
  void aWorktreeThatGitTakesForAnotherFolderIsNotRead() throws Exception {
    branchOff();
    sh(
        tree,
        "git config extensions.worktreeConfig true; git config --worktree core.worktree "
            + rig.home);
    assertThatThrownBy(this::preview).hasMessageContaining("no longer takes");
  }

  @Test
  void itGoesWithItsLastConversationButNotWithUncommittedWork() throws Exception {
    branchOff();
    chat.rest();
    Chat fork = rig.fork(chat, null);
    rig.ask(new Filing.Archive(fork.id()));
    rig.ask(new Filing.Delete(fork.id()));
    Files.writeString(tree.resolve("draft"), "draft");
    rig.ask(new Filing.Archive(chat.id()));
    assertThatThrownBy(() -> rig.ask(new Filing.Delete(chat.id()))).hasMessageContaining("draft");

    bringBack();
    rig.ask(new Filing.Archive(chat.id()));
    assertThat(tree).doesNotExist();
    assertThatThrownBy(this::preview).hasMessageContaining("worktree is gone");
    rig.ask(new Filing.Delete(chat.id()));
    assertThat(mine("git for-each-ref --format='%(refname)'; ls .git"))
        .startsWith("refs/heads/main\n")
        .doesNotContain("belay", "worktrees");
  }

  @Test
  void oneThatWasDeletedFromOutsideSaysSoAndCanBeRestored() throws Exception {
    branchOff();
    chat.rest();
    mine("rm -r " + tree);
    assertThatThrownBy(() -> chat.send("Go on")).hasMessageContaining("gone from " + tree);
    assertThatThrownBy(this::preview).hasMessageContaining("gone from " + tree);
    rig.ask(new WorktreeRequest.RestoreWorktree(chat.id()));
    assertThat(tree.resolve("lines")).exists();
  }
}
