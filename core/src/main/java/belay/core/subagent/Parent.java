package belay.core.subagent;

import belay.core.agent.Agent;
import belay.core.job.JobOwner;

/** A conversation, as its subagents see it. */
public record Parent(Agent agent, JobOwner owner, Transcripts transcripts) {}
