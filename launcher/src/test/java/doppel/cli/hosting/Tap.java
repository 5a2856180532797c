package doppel.cli.hosting;

import doppel.common.link.Address;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A TCP proxy on loopback that keeps what passes through it, and can break its connections. */
final class Tap implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream seen = new ByteArrayOutputStream();

    private interface Chore {
        void run() throws IOException;
    }

    Tap(Address server) throws IOException {
        start(() -> {
            while (!listener.isClosed()) {
                Socket near = listener.accept();
                Socket far = new Socket(server.host(), server.port());
                sockets.addAll(List.of(near, far));
                start(() -> copy(near, far));
                start(() -> copy(far, near));
            }
        });
    }

    private static void start(Chore chore) {
        new Thread(() -> {
                    try {
                        chore.run();
                    } catch (IOException closed) {
                        // That is how each of these ends.
                    }
                })
                .start();
    }

    private void copy(Socket from, Socket to) throws IOException {
        byte[] buffer = new byte[8192];
        for (int count; (count = from.getInputStream().read(buffer)) >= 0; ) {
            seen.write(buffer, 0, count);
            to.getOutputStream().write(buffer, 0, count);
        }
        to.shutdownOutput();
    }

    Address address() {
        return new Address("127.0.0.1", listener.getLocalPort());
    }

    String seen() {
        return seen.toString(StandardCharsets.ISO_8859_1);
    }

    void cut() throws IOException {
        for (Socket socket : List.copyOf(sockets)) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
