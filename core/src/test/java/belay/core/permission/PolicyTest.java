package belay.core.permission;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.process.Sandbox;
import belay.core.protocol.Diff;
import belay.core.protocol.Mode;
import belay.core.protocol.Rule;
import belay.core.shell.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts where there is no sandbox, so that the reading of a command decides everything. */
class PolicyTest {
  @TempDir Path scratch;
  private Path project;
  private RuleBook rules;

  @BeforeEach
  void makeProject() throws IOException {
    project = Files.createDirectories(scratch.resolve("project/web")).getParent().toRealPath();
    rules = new RuleBook(scratch.resolve("permissions.json"));
  }

  private Policy policy(Mode mode, Dialect dialect, Path home) {
    return new Policy(
        mode,
        project,
        new Authority(
            rules,
            new Sandbox.Missing("None here."),
            dialect,
            List.of(),
            () -> Map.of("HOME", home.toString())));
  }

  private Verdict judge(Mode mode, Dialect dialect, String command) {
    return policy(mode, dialect, scratch.resolve("home"))
        .judge(new Action.Run(command, project, null));
  }

  /** Each took minutes when its time went by the square of its length. */
  @ParameterizedTest
  @ValueSource(strings = {"npm ", "rm ", "git push ", "ls;"})
  void aVeryLongCommandGetsItsVerdict(String piece) {
    assertThat(judge(Mode.ASK, Dialect.POSIX, piece.repeat(10_000)))
        .isInstanceOf(Verdict.Ask.class);
  }

  private void allow(String... prefixes) {
    rules.add(
        project,
        Stream.of(prefixes)
            .<Rule>map(prefix -> new Rule.Command(List.of(prefix.split(" ")), Rule.Extent.ANY))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ls",
        "git log | head -3",
        "cd web && ls -la *.js 2>/dev/null",
        "ls \"$HOME\" 2>&1 # look",
        "'ls'\nls &"
      })
  void rulesCoverACommandWhoseEveryPartTheyCover(String command) {
    allow("ls", "git log", "head");
    assertThat(judge(Mode.ASK, Dialect.POSIX, command)).isEqualTo(Verdict.Allow.FREELY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ls && touch m",
        "ls\ntouch m",
        "ls & touch m",
        "ls \"$(touch m)\"",
        "ls `touch m`",
        "ls <(touch m)",
        "ls > m",
        "ls >& m",
        "ls 2>>m",
        "> m",
        "ls <> m",
        "ls ${x:=$(touch m)}",
        "ls $[x]",
        "ls $'\\''; touch m #'",
        "ls <<E\n#$(touch m)\nE",
        "ls <<<$(touch m)",
        "ls() { touch m; }; ls",
        "PATH=. ls",
        "PATH=.; ls",
        "./ls",
        "lsof",
        "ls 'open",
        "git logs",
        "git -c core.pager=x log",
        "git $x",
        "cd .. && ls",
        "cd / ; ls",
        "cd missing; ls",
        "cd; ls",
        "for f in a; do ls; done",
        "ls #\rtouch m\ntouch m",
        "ls\\\nof"
      })
  void anythingMoreAsksAndShowsTheWholeCommand(String command) {
    allow("ls", "git log");
    assertThat(judge(Mode.ASK, Dialect.POSIX, command))
        .isInstanceOfSatisfying(
            Verdict.Ask.class, ask -> assertThat(ask.question().subject()).isEqualTo(command));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      emptyValue = "",
      textBlock =
          """
      npm run build -- --watch => commands that begin with “npm run build”
      ./gradlew test --info => commands that begin with “./gradlew test”
      mvn -q verify => the command “mvn -q verify”
      bash -c 'rm a' => the command “bash -c 'rm a'”
      rm build => the command “rm build”
      npm exec x => the command “npm exec x”
      uv run x => the command “uv run x”
      CI=1 npm test => the command “CI=1 npm test”
      tail -5 web/log => reading the project's files with “tail”
          tail ../other => the command “tail ../other”
          rm *.o => none
      make test > log => none
      make $(nproc) => none
      git stash drop => none
      """)
  void alwaysIsOfferedOnlyWhereItWillWork(String command, String covers) {
    List<Rule> offered =
        ((Verdict.Ask) judge(Mode.ASK, Dialect.POSIX, command)).question().always();
    assertThat(offered.stream().map(Rule::describe).findFirst().orElse("none")).isEqualTo(covers);
    rules.add(project, offered);
    assertThat(judge(Mode.ASK, Dialect.POSIX, command) instanceof Verdict.Allow)
        .isEqualTo(!offered.isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
      git status && git diff HEAD~1 -- web | head => true
      grep -rn 'a b' web | sort | wc -l => true
      find . -name '*.java' => true
      git branch -a => true
          git --no-pager log => true
          wc -l *.txt web/a* => true
          cat ../* => false
          ls .* => false
      git branch new => false
      git diff --output=m => false
      git -C .. log => false
      find . -delete => false
      sort -uo m a => false
      rg --pre=sh x => false
      cat ../permissions.json => false
      cat ~/.ssh/id => false
      cat $HOME/x => false
      grep -f/etc/passwd a => false
      ./cat a => false
      sed -i s/a/b/ a => false
      """)
  void withoutASandboxOnlyReadingGoesUnasked(String command, boolean reads) {
    assertThat(judge(Mode.AUTO, Dialect.POSIX, command))
        .isInstanceOf(reads ? Verdict.Allow.class : Verdict.Ask.class);
    assertThat(judge(Mode.PLAN, Dialect.POSIX, command))
        .isInstanceOf(reads ? Verdict.Allow.class : Verdict.Refuse.class);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void readingCountsByWhereAPathLeadsAndWhatGitWouldFind() throws IOException {
    Files.createSymbolicLink(project.resolve("link"), project.getParent());
    Files.createFile(project.resolve("web/HEAD"));
    assertThat(List.of("ls link", "cd web && git status"))
        .allMatch(command -> judge(Mode.AUTO, Dialect.POSIX, command) instanceof Verdict.Ask);
    Files.delete(project.resolve("link"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
      Get-ChildItem -Recurse web | Select-Object -First 3 => true
      NPM test 2>&1; git log => true
      Set-Location web; npm test "a b" 2>$null => true
      npm test; Remove-Item a => false
      npm test $(Remove-Item a) => false
      npm test (Remove-Item a) => false
      npm test "$(Remove-Item a)" => false
      npm test 'a’; Remove-Item a; ‘' => false
      npm test 'a&del a' => false
      npm test \\; Remove-Item a => false
      npm test > a => false
      npm test | % { Remove-Item a } => false
      & npm test => false
      Get-Content Env:TOKEN => false
      """)
  void powerShellIsReadAsPowerShell(String command, boolean allowed) {
    allow("npm test");
    assertThat(judge(Mode.AUTO, Dialect.POWERSHELL, command))
        .isInstanceOf(allowed ? Verdict.Allow.class : Verdict.Ask.class);
  }

  @Test
  void aRuleForReadingOpensNothingOutsideTheProject() {
    rules.add(
        project,
        ((Verdict.Ask) judge(Mode.ASK, Dialect.POSIX, "ls | tail -5")).question().always());
    assertThat(judge(Mode.ASK, Dialect.POSIX, "tail web/log")).isInstanceOf(Verdict.Allow.class);
    assertThat(judge(Mode.ASK, Dialect.POSIX, "tail ~/.ssh/id")).isInstanceOf(Verdict.Ask.class);
  }

  @Test
  void editsGoUnaskedUnlessTheProjectIsTheWholeHome() {
    var write = new Action.Write(project.resolve(".bashrc"), new Diff(List.of(), 0, 0));
    assertThat(policy(Mode.AUTO, Dialect.POSIX, scratch.resolve("home")).judge(write))
        .isInstanceOf(Verdict.Allow.class);
    assertThat(policy(Mode.AUTO, Dialect.POSIX, project).judge(write))
        .isInstanceOf(Verdict.Ask.class);
    assertThat(policy(Mode.AUTO, Dialect.POSIX, project).authority().sandboxTrouble(project))
        .get()
        .asString()
        .contains("whole home");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git clean -fdx",
        "git -C web clean -f -X",
        "make && git stash drop",
        "git stash clear",
        "git push -f",
        "git push origin +main",
        "git push origin :old",
        "git push --force-with-lease",
        "bash -c 'git push -uf'",
        "echo \"$(git stash drop)\"",
        "ls | xargs git branch -D",
        "rm -rf .git",
        "/usr/bin/git reflog expire --all",
        "cargo publish",
        "pnpm -r publish",
        "twine upload dist/*",
        "./mvnw clean deploy",
        "git branch --delete --force z",
        "git update-ref -d refs/stash",
        "rm -rf .[!.]* *",
        "bash <<'E'\ngit clean -fdx\nE"
      })
  void whatCannotBeUndoneIsSpotted(String command) {
    assertThat(Harm.beyondUndo(command)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git clean -fd",
        "git clean -xn",
        "npm install publish",
        "cat <<'E'\ngit clean -fdx\nE",
        "git stash pop",
        "git push -u origin fix-f",
        "git push --follow-tags",
        "git commit -m 'git stash drop'",
        "git branch -d old",
        "rm .git/index.lock",
        "rm .gitignore",
        "npm publish --dry-run",
        "git push; rm -f a"
      })
  void whatCanIsNot(String command) {
    assertThat(Harm.beyondUndo(command)).isEmpty();
  }

  /** Only judged, never run. */
  @Test
  void aCommandThatWouldEndBelayIsRefusedInEveryMode() {
    long self = ProcessHandle.current().pid();
    for (String command :
        List.of(
            "killall java",
            "pkill -9 jav",
            // On Windows, Java knows its program but not its command line.
            "make; sudo pkill -f " + (OS.WINDOWS.isCurrentOs() ? "java" : "bin/java"),
            "kill -9 " + self,
            "kill $PPID",
            "kill -9 -1",
            "taskkill /F /IM java.exe")) {
      assertThat(judge(Mode.FULL, Dialect.POSIX, command))
          .as(command)
          .isInstanceOfSatisfying(
              Verdict.Refuse.class, refusal -> assertThat(refusal.reason()).contains("job_kill"));
    }
    assertThat(
            List.of(
                "killall node",
                "pkill -f no-such-server",
                "kill -1 " + (self + 1),
                "echo killall java"))
        .noneMatch(Harm::endsBelay);
  }

  @Property(seed = "1")
  void anyTextGetsAReading(@ForAll("shellText") String text) {
    for (Dialect dialect : Dialect.values()) {
      dialect
          .parts(text, Path.of("/"))
          .ifPresent(
              parts ->
                  assertThat(parts)
                      .allSatisfy(
                          part ->
                              assertThat(part.words())
                                  .isNotEmpty()
                                  .noneMatch(
                                      word ->
                                          !word.literal()
                                              && word.text().matches("(?s)[^']*[(`].*"))));
    }
    assertThat(Harm.beyondUndo(text)).isEmpty();
  }

  @Provide
  Arbitrary<String> shellText() {
    return Arbitraries.of(
            "ls", "ls ", "cd ", "sh ", " ", "\n", "'", "\"", "\\", "$", "(", ")", "`", "<", ">",
            "&", "|", ";", "#", "*")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }
}
