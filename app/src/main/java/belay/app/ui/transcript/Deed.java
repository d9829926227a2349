package belay.app.ui.transcript;

/** What a click or a key does at a place in the transcript, with the words that say so. */
record Deed(String name, Runnable action) {}
