package belay.app.ui.state.fold;

import belay.app.ui.state.Watched;

/** A row of one line that opens to show more. It stays open while it is scrolled out of sight. */
public abstract sealed class Foldable extends Watched implements Row
    permits Call, Thought, Notice, Aside {
  private boolean open;

  public abstract String headline();

  public abstract String detail();

  public final boolean isOpen() {
    return open;
  }

  public final void setOpen(boolean open) {
    this.open = open;
    changed();
  }

  @Override
  public final String text() {
    return open ? headline() + "\n" + detail() : headline();
  }
}
