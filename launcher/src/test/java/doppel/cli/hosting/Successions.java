package doppel.cli.hosting;

import doppel.common.link.Link;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import java.lang.reflect.Proxy;

/** Notes the last order of succession that comes down a client's links, which the client keeps to itself. */
final class Successions {
    private Migration.Succession last = Migration.Succession.NONE;

    Migration.Succession last() {
        return last;
    }

    Link watch(Link link) {
        return (Link) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Link.class}, (proxy, method, arguments) -> {
                    Object result = method.invoke(link, arguments);
                    if (result instanceof Link.Arrival arrival
                            && Packet.decode(arrival.packet()) instanceof Migration.Succession told) {
                        last = told;
                    }
                    return result;
                });
    }
}
