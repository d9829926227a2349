/**
 * Git worktrees of conversations, made and read with the user's own git.
 *
 * <p>That git runs outside the sandbox, on files that the agent wrote. So it runs with hooks,
 * filters and monitors off, and through plumbing that never starts git in a nested repository.
 */
@NullMarked
package belay.core.worktree;

import org.jspecify.annotations.NullMarked;
