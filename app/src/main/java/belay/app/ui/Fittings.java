package belay.app.ui;

import belay.app.ui.attention.Herald;
import belay.app.ui.fault.Layers;
import belay.app.ui.look.Commands;
import java.util.function.Consumer;

/** What all the screens of the window share. */
record Fittings(
    Layers layers, Commands commands, Herald herald, WindowFiles files, Consumer<String> browser) {}
