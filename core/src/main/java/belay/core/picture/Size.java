package belay.core.picture;

/** In pixels. */
public record Size(int width, int height) {
  int longest() {
    return Math.max(width, height);
  }

  /** The same shape, with no side longer than this. */
  Size within(int side) {
    double scale = Math.min(1, (double) side / longest());
    return new Size(
        (int) Math.max(1, Math.round(width * scale)),
        (int) Math.max(1, Math.round(height * scale)));
  }

  @Override
  public String toString() {
    return width + "×" + height;
  }
}
