package belay.core.engine;

import belay.core.checkpoint.store.Vault;
import belay.core.conversation.Store;
import belay.core.guidance.Sources;
import belay.core.job.JobRegistry;
import belay.core.mcp.McpServers;
import belay.core.model.Web;
import belay.core.permission.Authority;
import belay.core.subagent.Transcripts;
import belay.core.worktree.Worktrees;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * What all conversations share.
 *
 * @param sources of the instructions and skills for a folder
 * @param system the system and shell, for the model
 * @param room how many jobs a conversation may run at once
 */
record Services(
    Store store,
    Transcripts transcripts,
    Vault vault,
    Worktrees worktrees,
    JobRegistry registry,
    Optional<Web> web,
    McpServers servers,
    Authority authority,
    Clients clients,
    ModelChoices models,
    Function<Path, Sources> sources,
    String system,
    AtomicInteger room) {}
