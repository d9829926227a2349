package belay.app.ui.jobs;

/**
 * The dropped middle of a log, which takes one row however many lines it held.
 *
 * @param first the number of its first line
 * @param lines how many were dropped
 */
record Gap(long first, long lines) {
  static final Gap NONE = new Gap(0, 0);

  static Gap between(long kept, long nextKept) {
    return new Gap(kept + 1, nextKept - kept - 1);
  }

  long rowOf(long line) {
    return lines == 0 || line <= first ? line : Math.max(first, line - lines + 1);
  }

  long lineAt(long row) {
    return lines == 0 || row <= first ? row : row + lines - 1;
  }
}
