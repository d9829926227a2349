package belay.app.ui.state.chat;

/** A text to find in a conversation, in or near the stored event with this number. */
public record Sought(String text, long seq) {}
