package belay.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the libraries with their licences: the texts in their jars, or else the standard ones. */
final class Notices {
  private static final Pattern LEGAL =
      Pattern.compile("(?i)(.*/)?([^/]*(licen[cs]e|notice|copying)[^/.]*(\\.(txt|md))?|OFL\\.txt)");

  /** The names that poms give a licence, and its text. Of several, the first here is taken. */
  private static final List<Map.Entry<String, String>> STANDARD =
      List.of(
          Map.entry("apache", "Apache-2.0"),
          Map.entry("\\bMIT\\b", "MIT"),
          Map.entry("BSD.2", "BSD-2-Clause"),
          Map.entry("BSD", "BSD-3-Clause"),
          Map.entry("CC0", "CC0-1.0"),
          Map.entry("GPL.?v?2.*(CE|Classpath)", "GPL-2.0-with-Classpath"));

  private static final String RULE = "\n" + "=".repeat(80) + "\n";

  /** Each text once, numbered by its place. */
  private final Map<String, Integer> texts = new LinkedHashMap<>();

  private Notices() {}

  /** Fails for a library whose licence it has no text for. Belay's own jars are left out. */
  static String of(List<Path> jars, Path repository) throws IOException {
    var notices = new Notices();
    var entries = new LinkedHashSet<String>();
    for (Path jar : jars.stream().sorted().toList()) {
      if (jar.startsWith(repository) && !jar.startsWith(repository.resolve("belay"))) {
        entries.add(notices.entry(jar, Pom.of(jar, repository)));
      }
    }
    var all = new StringBuilder(Tools.template("licences/preface.txt", Map.of()));
    entries.forEach(all::append);
    notices.texts.forEach(
        (text, number) -> all.append(RULE + "[" + number + "]\n\n" + text + "\n"));
    return all.toString();
  }

  private String entry(Path jar, Pom pom) throws IOException {
    List<String> licences = pom.all("licenses/license/name");
    Map<String, String> own = legalFiles(jar);
    var found = new ArrayList<>(own.values());
    if (own.keySet().stream().noneMatch(name -> name.matches("(?i)(META-INF/)?licen[cs]e[^/]*"))) {
      String standard =
          standard(String.join("\n", licences))
              .orElseThrow(
                  () ->
                      new IOException(
                          "Notices has no text for " + licences + " of " + pom.coordinates()));
      found.addFirst(Tools.template("licences/" + standard + ".txt", Map.of()).strip());
    }
    List<String> holders = pom.all("organization/name");
    if (holders.isEmpty()) {
      holders = pom.all("developers/developer/name");
    }
    return "\n%s\n  Copyright %s\n  %s: see %s\n"
        .formatted(
            pom.coordinates(),
            holders.isEmpty() ? "its authors" : String.join(", ", holders) + " and contributors",
            String.join("; ", licences),
            found.stream().map(this::number).distinct().toList());
  }

  private int number(String text) {
    return texts.computeIfAbsent(text, _ -> texts.size() + 1);
  }

  private static Optional<String> standard(String names) {
    return STANDARD.stream()
        .filter(it -> Pattern.compile(it.getKey(), Pattern.CASE_INSENSITIVE).matcher(names).find())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Map<String, String> legalFiles(Path jar) throws IOException {
    var files = new LinkedHashMap<String, String>();
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry :
          zip.stream().filter(it -> LEGAL.matcher(it.getName()).matches()).toList()) {
        try (InputStream in = zip.getInputStream(entry)) {
          files.put(
              entry.getName(), new String(in.readAllBytes(), UTF_8).replace("\r", "").strip());
        }
      }
    }
    return files;
  }
}
