package belay.app.ui.syntax;

import belay.core.protocol.Diff;
import java.util.List;

/** Reads both sides of a diff, so that a comment in removed lines does not colour added ones. */
public final class DiffHighlighter {
  private final Highlighter old;
  private final Highlighter now;

  public DiffHighlighter(String path) {
    old = new Highlighter(path);
    now = new Highlighter(path);
  }

  public List<Token> next(Diff.Kind kind, String line) {
    return switch (kind) {
      case ADDED -> now.next(line);
      case REMOVED -> old.next(line);
      case CONTEXT -> {
        old.next(line);
        yield now.next(line);
      }
      case GAP -> {
        old.restart();
        now.restart();
        yield List.of(new Token(line, Token.Role.PLAIN));
      }
    };
  }
}
