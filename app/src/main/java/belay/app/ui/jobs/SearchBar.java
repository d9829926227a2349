package belay.app.ui.jobs;

import belay.app.ui.look.Controls;
import belay.app.ui.look.SearchRow;
import belay.app.ui.look.Shortcut;

/** The field of a search in a log. */
final class SearchBar extends SearchRow {
  private final LogSearch search;

  SearchBar(LogSearch search) {
    super("Search the log");
    this.search = search;
    Controls.styled(status, "search-status");
    field.setAccessibleText(Shortcut.FIND.after("Search the log"));
    field.setMinWidth(80);
    field.textProperty().subscribe((_, _) -> search.reset());
    getStyleClass().add("log-search");
    Controls.whileShown(this, () -> search.watch(() -> status.setText(search.status())));
  }

  void focus() {
    field.requestFocus();
  }

  @Override
  protected void step(boolean backwards) {
    search.find(field.getText(), backwards);
  }
}
