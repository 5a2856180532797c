package doppel.common.socket;

import doppel.common.link.Address;
import doppel.common.link.Link;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waits on links over real sockets. */
public final class Links {
    public static final Address LOOPBACK = new Address("127.0.0.1", 0);

    private Links() {}

    public static ConditionFactory await() {
        return Awaitility.await()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofSeconds(60));
    }

    public static void send(Link link, byte[] packet) {
        link.send(packet);
        link.flush();
    }

    public static byte[] next(Link link) {
        return await().until(link::poll, Objects::nonNull).packet();
    }

    public static String end(Link link) {
        return await().until(link::ended, Objects::nonNull);
    }

    public static Link take(Queue<Link> accepted) {
        return await().until(accepted::poll, Objects::nonNull);
    }
}
