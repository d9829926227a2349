package belay.core.protocol;

import belay.core.model.Picture;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** What goes with a message of the user's, besides its words. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Attachment {
  /** For one message. */
  int MOST_IMAGES = 20;

  /** A file's name, or a few words such as "Pasted text". */
  String name();

  record Image(String name, Picture picture) implements Attachment {}

  /** A long paste, a file from outside the project, or a terminal's output. */
  record Text(String name, String text) implements Attachment {}

  static List<Picture> pictures(List<Attachment> attachments) {
    return attachments.stream()
        .filter(Image.class::isInstance)
        .map(image -> ((Image) image).picture())
        .toList();
  }
}
