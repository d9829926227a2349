package belay.provider.http;

import java.io.IOException;
import java.util.List;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.BufferedSink;

/** A request's parts, sent without first being joined. */
final class JsonBody extends RequestBody {
  private static final MediaType JSON = MediaType.get("application/json");

  /** Each write to the socket sets a timer. */
  private static final int BATCH = 32 * 1024;

  private final List<byte[]> parts;

  JsonBody(List<byte[]> parts) {
    this.parts = parts;
  }

  @Override
  public MediaType contentType() {
    return JSON;
  }

  @Override
  public long contentLength() {
    return parts.stream().mapToLong(part -> part.length).sum();
  }

  @Override
  public void writeTo(BufferedSink sink) throws IOException {
    for (byte[] part : parts) {
      sink.getBuffer().write(part);
      if (sink.getBuffer().size() >= BATCH) {
        sink.emitCompleteSegments();
      }
    }
  }
}
