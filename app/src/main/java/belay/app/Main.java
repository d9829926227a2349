package belay.app;

import belay.app.cli.Cli;

/** Not a JavaFX application, so that a run without a window loads none of JavaFX. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Read once, when the first connection looks for a proxy.
    System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
    Heap.keepSmall();
    System.exit(Cli.execute(args));
  }
}
