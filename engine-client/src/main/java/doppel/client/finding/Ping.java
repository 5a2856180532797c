package doppel.client.finding;

import doppel.common.link.Address;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** Times a server's answer to a knock, which comes from its network thread and waits for neither TLS nor a tic. */
final class Ping {
    private Ping() {}

    /** In milliseconds; empty if no Doppel server answers in time. */
    static OptionalInt of(Address server, Duration patience) {
        byte[] knock = new WireOut().counted(new Service.Knock().encode()).toBytes();
        byte[] entry = new WireOut().counted(new Service.Entry(false).encode()).toBytes();
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(server.host(), server.port()), (int) patience.toMillis());
            socket.setSoTimeout((int) patience.toMillis());
            long start = System.nanoTime();
            socket.getOutputStream().write(knock);
            byte[] answer = socket.getInputStream().readNBytes(entry.length);
            int millis = (int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            return Packet.decode(new WireIn(answer).counted()) instanceof Service.Entry
                    ? OptionalInt.of(millis)
                    : OptionalInt.empty();
        } catch (IOException | MalformedException noServer) {
            return OptionalInt.empty();
        }
    }
}
