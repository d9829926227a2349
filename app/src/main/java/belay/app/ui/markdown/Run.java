package belay.app.ui.markdown;

import belay.app.ui.syntax.Token;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stretch of text in one style. */
public record Run(String text, Set<Style> styles, Token.Role role, @Nullable Target target) {
  public enum Style {
    BOLD,
    ITALIC,
    STRUCK,
    CODE
  }

  public static final Run PLAIN = new Run("", Set.of(), Token.Role.PLAIN, null);

  /** Parts the cells in a row of a table, which hold no tab of their own. */
  public static final Run CELL_BREAK = PLAIN.saying("\t");

  static Run of(Token token) {
    return new Run(token.text(), Set.of(), token.role(), null);
  }

  Run saying(String other) {
    return new Run(other, styles, role, target);
  }

  Run as(Style style) {
    Set<Style> more = EnumSet.of(style);
    more.addAll(styles);
    return new Run(text, more, role, target);
  }

  Run leadingTo(@Nullable Target other) {
    return new Run(text, styles, role, other);
  }
}
