package belay.core.worktree;

import static java.util.stream.Collectors.joining;

import belay.core.files.FilePaths;
import belay.core.protocol.Refusal;
import belay.core.protocol.Words;
import belay.core.protocol.Worktree;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes worktrees, and finds them again. All calls block.
 *
 * @param root where they are kept: outside Belay's own folders, which are closed to the agent
 * @param scratch a folder that is closed to the agent
 * @param variables the user's
 */
public record Worktrees(Path root, Path scratch, Supplier<Map<String, String>> variables) {
  private static final String FOR_THE_MODEL =
      "\n\nThe project folder is a git worktree on a branch of its own. It began without ignored files, such as installed dependencies. Stay in it: the user brings your changes back.";
  private static final int WORDS_IN_A_NAME = 4;

  /** Beside the data folder. */
  public static Worktrees of(Path data, Supplier<Map<String, String>> variables) {
    return new Worktrees(
        data.resolveSibling(data.getFileName() + "-worktrees"), data.resolve("scratch"), variables);
  }

  /** What joins the system prompt of a conversation, which may have a worktree. */
  public static String forTheModel(@Nullable Worktree worktree) {
    return worktree == null
        ? ""
        : FOR_THE_MODEL + (worktree.caveat() == null ? "" : " " + worktree.caveat());
  }

  /** Whether it has been neither removed nor deleted from outside. */
  public static boolean isThere(Worktree worktree) {
    return Files.exists(Path.of(worktree.top(), ".git"))
        && Files.isDirectory(Path.of(worktree.folder()));
  }

  public static void require(Worktree worktree) {
    if (!isThere(worktree)) {
      throw new Refusal(
          "This conversation's worktree is gone from "
              + worktree.folder()
              + ". Restore it, or start a new conversation.");
    }
  }

  /** The project's file that a worktree's file stands for. Any other stands for itself. */
  public Path original(Path file) {
    Path all = FilePaths.real(root);
    for (Path top = file; top != null && top.startsWith(all); top = top.getParent()) {
      if (top.getNameCount() == all.getNameCount() + 2) {
        try {
          return Path.of(Files.readString(Checkout.origin(top))).resolve(top.relativize(file));
        } catch (IOException _) {
          return file;
        }
      }
    }
    return file;
  }

  /** Where a new one would start. */
  public String head(Path project) throws IOException {
    Git git = git(project);
    String commit = git.text("rev-parse", "--short", Checkout.head(git));
    String branch = git.text("branch", "--show-current");
    return branch.isEmpty() ? commit : branch + " at " + commit;
  }

  public Worktree make(Path project, String topic) throws IOException {
    Git git = git(project);
    var _ = Checkout.head(git);
    String tag = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()).substring(2);
    // The last name is the repository's, since tools name things after the folder that they run in.
    Path top =
        PrivateFiles.createFolder(root)
            .toRealPath()
            .resolve(tag)
            .resolve(Objects.toString(git.top().getFileName(), "project"));
    String words =
        Stream.of(Words.headline(topic, 200).toLowerCase(Locale.ROOT).split("\\s+"))
            .map(word -> word.replaceAll("\\p{Punct}+$", ""))
            .filter(word -> word.matches("[a-z]{1,15}"))
            .limit(WORDS_IN_A_NAME)
            .map(word -> word + "-")
            .collect(joining());
    var worktree =
        new Worktree(
            top.toString(),
            top.resolve(git.top().relativize(project)).toString(),
            "belay/" + words + tag,
            null);
    List<String> stored = new Checkout(git, worktree, scratch).make();
    String caveat =
        "Checked out without their filter, such as git-crypt, or as Git LFS pointers: "
            + Words.headline(Words.some(stored), 300)
            + ".";
    return stored.isEmpty()
        ? worktree
        : new Worktree(worktree.top(), worktree.folder(), worktree.branch(), caveat);
  }

  public Checkout open(Path project, Worktree worktree) throws IOException {
    return new Checkout(git(project), worktree, scratch);
  }

  private Git git(Path project) throws IOException {
    if (!Files.isDirectory(project)) {
      throw new IOException("there is no folder " + project);
    }
    return Git.in(project, variables.get());
  }
}
