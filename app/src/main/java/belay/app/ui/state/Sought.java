package belay.app.ui.state;

/** A text to find in a conversation, in or near the stored event with this number. */
public record Sought(String text, long seq) {}
