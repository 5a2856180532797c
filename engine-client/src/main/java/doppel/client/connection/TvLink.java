package doppel.client.connection;

import doppel.common.Internal;
import doppel.common.state.Schema;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import java.util.function.Consumer;

/** What a client that watches at a relay has besides its mirror: the frames as they come, and a way to ask for the past. */
@Internal
public final class TvLink {
    private final Uplink uplink;
    private final Downlink downlink;

    TvLink(Uplink uplink, Downlink downlink) {
        this.uplink = uplink;
        this.downlink = downlink;
    }

    /** The listener gets each frame once the mirror has it, and the relay's answers. */
    public void listen(Consumer<Packet> listener) {
        downlink.onRelayed(listener);
    }

    /** Call it only while the client is in play. */
    public void ask(Tv request) {
        uplink.send(request);
    }

    /** The one that the relay writes in. */
    public Schema schema() {
        return downlink.sent();
    }

    /** The mirror's frame as the game numbers it, which goes back if the game starts again. */
    public int frame() {
        return downlink.hostFrame();
    }
}
