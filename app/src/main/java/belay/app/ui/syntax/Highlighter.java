package belay.app.ui.syntax;

import belay.app.ui.syntax.Token.Role;
import java.util.ArrayList;
import java.util.List;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenMakerFactory;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Reads code a line at a time, and remembers a comment or string that goes on. For one thread. */
public final class Highlighter {
  private final TokenMaker lexer;
  private int state = TokenTypes.NULL;

  /** For a language's name or a file's path. What it does not know stays plain. */
  public Highlighter(String languageOrPath) {
    this(TokenMakerFactory.getDefaultInstance().getTokenMaker(Languages.lexerFor(languageOrPath)));
  }

  private Highlighter(TokenMaker lexer) {
    this.lexer = lexer;
  }

  /** One that reads on from here, and leaves this one where it is. */
  public Highlighter branch() {
    Highlighter branch = new Highlighter(lexer);
    branch.state = state;
    return branch;
  }

  /** The next line does not follow the last. */
  public void restart() {
    state = TokenTypes.NULL;
  }

  /** The tokens' texts add up to the line. */
  public List<Token> next(String line) {
    List<Token> tokens = new ArrayList<>();
    int at = 0;
    try {
      var segment = new Segment(line.toCharArray(), 0, line.length());
      for (var token = lexer.getTokenList(segment, state, 0);
          token != null;
          token = token.getNextToken()) {
        state = token.getType();
        if (token.isPaintable() && token.getEndOffset() > at) {
          int end = Math.min(line.length(), token.getEndOffset());
          add(tokens, line.substring(at, end), role(token.getType()));
          at = end;
        }
      }
    } catch (RuntimeException _) {
      restart(); // Text that trips a lexer is still shown.
    }
    add(tokens, line.substring(at), Role.PLAIN);
    return tokens;
  }

  private static void add(List<Token> tokens, String text, Role role) {
    if (!tokens.isEmpty() && tokens.getLast().role() == role) {
      tokens.add(new Token(tokens.removeLast().text() + text, role));
    } else if (!text.isEmpty()) {
      tokens.add(new Token(text, role));
    }
  }

  private static Role role(int type) {
    return switch (type) {
      case TokenTypes.RESERVED_WORD,
          TokenTypes.RESERVED_WORD_2,
          TokenTypes.DATA_TYPE,
          TokenTypes.PREPROCESSOR,
          TokenTypes.MARKUP_TAG_NAME ->
          Role.KEYWORD;
      case TokenTypes.FUNCTION,
          TokenTypes.VARIABLE,
          TokenTypes.ANNOTATION,
          TokenTypes.MARKUP_TAG_ATTRIBUTE ->
          Role.NAME;
      case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
          TokenTypes.LITERAL_CHAR,
          TokenTypes.LITERAL_BACKQUOTE,
          TokenTypes.REGEX,
          TokenTypes.MARKUP_TAG_ATTRIBUTE_VALUE ->
          Role.STRING;
      case TokenTypes.LITERAL_BOOLEAN,
          TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
          TokenTypes.LITERAL_NUMBER_FLOAT,
          TokenTypes.LITERAL_NUMBER_HEXADECIMAL ->
          Role.NUMBER;
      case TokenTypes.COMMENT_EOL,
          TokenTypes.COMMENT_MULTILINE,
          TokenTypes.COMMENT_DOCUMENTATION,
          TokenTypes.COMMENT_KEYWORD,
          TokenTypes.COMMENT_MARKUP,
          TokenTypes.MARKUP_COMMENT ->
          Role.COMMENT;
      default -> Role.PLAIN;
    };
  }
}
