package belay.core.protocol;

/**
 * A git worktree that Belay made for a conversation. Its forks share it.
 *
 * @param top the folder that holds its {@code .git}
 * @param folder where the agent works: the top, or below it if the project is part of a repository
 */
public record Worktree(String top, String folder, String branch) {}
