package belay.app.ui.palette;

import belay.app.ui.look.Command;
import belay.core.protocol.Overview;
import belay.core.protocol.Summary;

/** A line of the palette. */
sealed interface Option {
  record Heading(String text) implements Option {}

  record Do(Command command) implements Option {}

  record Open(Summary conversation) implements Option {}

  record Match(Summary conversation, Overview.Hit hit) implements Option {}
}
