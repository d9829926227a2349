/**
 * Subagents: agents with a log of their own, each run as a job of its parent's conversation. They
 * share the parent's permissions, budget, checkpoints and job ids.
 */
@NullMarked
package belay.core.subagent;

import org.jspecify.annotations.NullMarked;
