package belay.core.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A git worktree that Belay made for a conversation. Its forks share it.
 *
 * @param top the folder that holds its {@code .git}
 * @param folder where the agent works: the top, or below it if the project is part of a repository
 * @param caveat a sentence on files that began without their true content, if any did
 */
public record Worktree(String top, String folder, String branch, @Nullable String caveat) {}
