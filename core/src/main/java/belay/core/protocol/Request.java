package belay.core.protocol;

import belay.core.model.Endpoint;
import belay.core.protocol.Reply.Done;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a client can ask of the engine, typed by its reply. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Request<R extends Reply> {
  /** A request that may take long, and is served beside those that follow it. */
  sealed interface Query<R extends Reply> extends Request<R>
      permits ModelRequest,
          Browse,
          FileRequest,
          TerminalRequest,
          ListConversations,
          ListSkills,
          Finish,
          ReadLog,
          SearchLog,
          Review,
          PermissionRequest,
          McpRequest,
          Overview,
          Reading,
          Revision,
          WorktreeRequest,
          Filing {}

  /** A request to one conversation. Refused while another Belay works in it. */
  sealed interface Order extends Request<Done>
      permits Send,
          RunCommand,
          SendNow,
          Withdraw,
          Interrupt,
          Answer,
          SetNetwork,
          SetMode,
          SetBudget,
          JobOrder {
    String conversation();
  }

  /**
   * Sets the model from the next step on: of one conversation, or of all that have none of their
   * own. The key is held in memory only.
   */
  record UseModel(Endpoint endpoint, @Nullable String conversation)
      implements Request<Done>, Standing {
    public UseModel(Endpoint endpoint) {
      this(endpoint, null);
    }

    @Override
    public String topic() {
      return "The model of " + conversation;
    }
  }

  /** Sets how many jobs each conversation may run at once. None is stopped for it. */
  record LimitJobs(int most) implements Request<Done>, Standing {}

  record ListConversations() implements Query<Reply.Conversations>, Patient {}

  record Create(String folder, Mode mode) implements Request<Summary> {}

  /** Delivers the stored events numbered above {@code after}, then the reply, then all new ones. */
  record Subscribe(String conversation, long after) implements Request<Done>, Standing {
    @Override
    public String topic() {
      return conversation;
    }
  }

  /** Ends a subscription, so that the engine can let a conversation without work go. */
  record Unsubscribe(String conversation) implements Request<Done>, Standing {
    @Override
    public String topic() {
      return conversation;
    }
  }

  /** Turns {@link Live.JobProgress} on or off for the conversations subscribed to. */
  record WatchJobs(boolean on) implements Request<Done>, Standing {}

  /** Starts a turn with this message, or queues it for the next step of the one under way. */
  record Send(String conversation, String text, List<Attachment> attachments) implements Order {
    public Send(String conversation, String text) {
      this(conversation, text, List.of());
    }
  }

  /**
   * Has the model answer now: ends the step or wait under way, stops no job, and delivers what is
   * queued. After a failed turn this is the retry.
   */
  record SendNow(String conversation) implements Order {}

  /** Runs the user's own command as a job, unasked and outside the sandbox. */
  record RunCommand(String conversation, String command) implements Order {}

  /** Takes a message out of the queue. Refused if the model already has it. */
  record Withdraw(String conversation, long message) implements Order {}

  /** Ends the turn, and stops a command that the waiting call itself started. */
  record Interrupt(String conversation) implements Order {}

  /**
   * Answers an approval.
   *
   * @param always whether to keep the answer for the project, as the question offered
   * @param reason goes to the model with a no; may be empty
   */
  record Answer(String conversation, long approval, boolean granted, boolean always, String reason)
      implements Order {}

  /** Settles the network for this conversation's sandboxed commands, until Belay quits. */
  record SetNetwork(String conversation, boolean allowed) implements Order {}

  record SetMode(String conversation, Mode mode) implements Order {}

  /** Bounds the work from now on, and anew from each message that finds the agent at rest. */
  record SetBudget(String conversation, Budget budget) implements Order {}

  /**
   * Sees a conversation through to its end where nobody watches: waits for the turn, lingers for
   * jobs whose wait expired, and reminds the model once of the other jobs.
   */
  record Finish(String conversation, Duration linger) implements Query<Reply.Finished> {}

  /** Reads a job's log. Lines count from 1; without {@code from}, these are the last ones. */
  record ReadLog(String conversation, String job, @Nullable Long from, int lines)
      implements Query<Reply.LogPage>, Patient {}

  /** Finds the nearest line at or beyond {@code from} that holds the text, in any letter case. */
  record SearchLog(String conversation, String job, String text, long from, boolean backwards)
      implements Query<Reply.Found> {}
}
