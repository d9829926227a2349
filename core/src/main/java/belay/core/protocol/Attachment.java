package belay.core.protocol;

import belay.core.model.Picture;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /**
   * A file or folder of the project, named after an "@". A client gives only the name, and the
   * engine fills in what it holds when the message is sent.
   */
  record Mention(String name, String text, @Nullable Picture picture) implements Attachment {
    public Mention(String name) {
      this(name, "", null);
    }
  }

  static List<Picture> pictures(List<Attachment> attachments) {
    return attachments.stream()
        .flatMap(
            attachment ->
                switch (attachment) {
                  case Image image -> Stream.of(image.picture());
                  case Mention mention -> Stream.ofNullable(mention.picture());
                  case Text _ -> Stream.<Picture>empty();
                })
        .toList();
  }
}
