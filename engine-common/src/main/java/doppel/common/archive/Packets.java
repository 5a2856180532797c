package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.state.Schema;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.List;

/** Finds packets in an entry, which is a run of counted ones. */
final class Packets {
    private Packets() {}

    static <T extends Packet> List<T> all(byte[] entry, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (WireIn in = new WireIn(entry); in.hasMore(); ) {
            Packet packet = Packet.decode(in.counted());
            if (type.isInstance(packet)) {
                found.add(type.cast(packet));
            }
        }
        return found;
    }

    static <T extends Packet> T first(byte[] entry, Class<T> type) {
        for (WireIn in = new WireIn(entry); in.hasMore(); ) {
            Packet packet = Packet.decode(in.counted());
            if (type.isInstance(packet)) {
                return type.cast(packet);
            }
        }
        throw new MalformedException("the " + type.getSimpleName() + " packet is missing");
    }

    static Schema requireGame(Schema stored, Schema own) {
        if (!stored.game().equals(own.game())) {
            throw new DoppelException("it is of the game " + stored.game() + ", not " + own.game());
        }
        return own;
    }
}
