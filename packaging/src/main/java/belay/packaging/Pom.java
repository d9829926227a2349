package belay.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** What a library's pom in Maven's local repository says, or else the nearest of its parents. */
record Pom(Path repository, String group, String artifact, String version) {
  /** A jar lies in {@code group/artifact/version}. */
  static Pom of(Path jar, Path repository) {
    Path path = repository.relativize(jar);
    int count = path.getNameCount();
    String group = path.subpath(0, count - 3).toString().replaceAll("[/\\\\]", ".");
    return new Pom(repository, group, "" + path.getName(count - 3), "" + path.getName(count - 2));
  }

  String coordinates() {
    return group + ":" + artifact + ":" + version;
  }

  /** The texts of the elements at a path such as {@code licenses/license/name}. */
  List<String> all(String path) throws IOException {
    List<String> own = own(path);
    if (!own.isEmpty() || own("parent").isEmpty()) {
      return own;
    }
    return new Pom(repository, parent("groupId"), parent("artifactId"), parent("version"))
        .all(path);
  }

  private String parent(String part) throws IOException {
    return own("parent/" + part).getFirst();
  }

  private List<String> own(String path) throws IOException {
    Path file =
        repository.resolve(
            "%s/%s/%s/%2$s-%3$s.pom".formatted(group.replace('.', '/'), artifact, version));
    try (var in = Files.newInputStream(file)) {
      Node document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in);
      XPathNodes nodes =
          XPathFactory.newInstance()
              .newXPath()
              .evaluateExpression("/project/" + path, document, XPathNodes.class);
      return StreamSupport.stream(nodes.spliterator(), false)
          .map(node -> node.getTextContent().strip())
          .toList();
    } catch (ParserConfigurationException | SAXException | XPathExpressionException e) {
      throw new IOException("Cannot read " + file, e);
    }
  }
}
