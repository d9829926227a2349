package belay.app.support;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/** A TCP line on loopback that counts what comes down it, and can be cut. */
public final class Cable implements AutoCloseable {
  private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final AtomicLong received = new AtomicLong();
  private volatile boolean whole = true;

  Cable(int target) throws IOException {
    Thread.startVirtualThread(
        () -> {
          while (!entrance.isClosed()) {
            connect(target);
          }
        });
  }

  private void connect(int target) {
    try {
      Socket near = entrance.accept();
      sockets.add(near);
      if (!whole) {
        near.close();
        return;
      }
      var far = new Socket(InetAddress.getLoopbackAddress(), target);
      sockets.add(far);
      carry(near, far, new AtomicLong());
      carry(far, near, received);
    } catch (IOException _) {
      // The cable is closed.
    }
  }

  private static void carry(Socket from, Socket to, AtomicLong count) {
    Thread.startVirtualThread(
        () -> {
          try (from;
              to) {
            to.setTcpNoDelay(true);
            var bytes = new byte[65_536];
            InputStream in = from.getInputStream();
            for (int read = in.read(bytes); read > 0; read = in.read(bytes)) {
              count.addAndGet(read);
              to.getOutputStream().write(bytes, 0, read);
            }
          } catch (IOException _) {
            // It was cut.
          }
        });
  }

  int port() {
    return entrance.getLocalPort();
  }

  public long received() {
    return received.get();
  }

  /** Ends its connections, and takes no new one until it is mended. */
  public void cut() throws IOException {
    whole = false;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  public void mend() {
    whole = true;
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    cut();
  }
}
