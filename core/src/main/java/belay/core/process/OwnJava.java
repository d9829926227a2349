package belay.core.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.stream.Stream;

/** How another JVM finds one of Belay's classes: in the packaged runtime, or on the class path. */
public final class OwnJava {
  private OwnJava() {}

  /** The argument of {@code java} that starts it. With a module, an empty class path has no ".". */
  public static String starting(Class<?> type) {
    Module module = type.getModule();
    return (module.isNamed() ? "--module=" + module.getName() + "/" : "") + type.getName();
  }

  /** The option that lets it call the system. */
  public static String nativeAccess() {
    Module module = OwnJava.class.getModule();
    return "--enable-native-access=" + (module.isNamed() ? module.getName() : "ALL-UNNAMED");
  }

  /** For the variable {@code CLASSPATH}, in any folder. */
  public static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(joining(File.pathSeparator));
  }
}
