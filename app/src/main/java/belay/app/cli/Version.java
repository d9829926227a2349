package belay.app.cli;

import belay.app.settings.Release;
import picocli.CommandLine.IVersionProvider;

final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {Release.name()};
  }
}
