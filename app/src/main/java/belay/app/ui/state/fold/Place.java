package belay.app.ui.state.fold;

/**
 * The first row in sight.
 *
 * @param seq the number of the event that made it
 * @param row which of that event's rows it is
 * @param offset how far its top lies from the top of the view
 */
public record Place(long seq, int row, double offset) {}
