package doppel.browser.platform;

import doppel.common.Limits;
import doppel.common.link.Link;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** A link over the browser's WebSocket, with one packet in each message. */
public final class WebSocketLink implements Link {
    private static final int OPEN = 1;

    private final WebSocket socket;
    private final Queue<byte[]> unsent = new ArrayDeque<>();
    private final Queue<Arrival> arrivals = new ArrayDeque<>();
    private long waitingBytes;
    private boolean opened;
    private @Nullable String end;

    public WebSocketLink(String url) {
        socket = new WebSocket(url);
        socket.setBinaryType("arraybuffer");
        socket.onOpen(event -> {
            opened = true;
            flush();
        });
        socket.onMessage(event -> receive(event.getDataAsArray()));
        socket.onClose(event -> finish(opened ? "the connection was closed" : "cannot reach the server"));
    }

    private void receive(ArrayBuffer message) {
        Int8Array bytes = new Int8Array(message);
        waitingBytes += bytes.getLength();
        if (bytes.getLength() > Limits.PACKET_BYTES || waitingBytes > Limits.BULK_BYTES) {
            finish("the server sent more than a client takes");
        } else if (end == null) {
            arrivals.add(new Arrival(bytes.copyToJavaArray(), System.nanoTime()));
        }
    }

    private void finish(String reason) {
        end = end == null ? reason : end;
        socket.close();
    }

    @Override
    public void send(byte[] packet) {
        if (end == null) {
            unsent.add(packet);
        }
    }

    @Override
    public void flush() {
        while (!unsent.isEmpty() && socket.getReadyState() == OPEN) {
            socket.send(Int8Array.copyFromJavaArray(unsent.remove()));
        }
    }

    @Override
    public @Nullable Arrival poll() {
        Arrival arrival = arrivals.poll();
        waitingBytes -= arrival == null ? 0 : arrival.packet().length;
        return arrival;
    }

    @Override
    public @Nullable String ended() {
        return arrivals.isEmpty() ? end : null;
    }

    @Override
    public String peer() {
        return "";
    }

    @Override
    public void close() {
        flush();
        finish("the link was closed");
    }
}
