package doppel.common.archive;

import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds packets in an entry, which is a run of counted ones. */
final class Packets {
    private Packets() {}

    /** The next packet of a type, or null if there is no more. */
    static <T extends Packet> @Nullable T next(WireIn entry, Class<T> type) {
        while (entry.hasMore()) {
            Packet packet = Packet.decode(entry.counted());
            if (type.isInstance(packet)) {
                return type.cast(packet);
            }
        }
        return null;
    }

    /** One at a time: a list of tiny packets would take many times the room of their entry. */
    static <T extends Packet> void each(byte[] entry, Class<T> type, Consumer<T> action) {
        WireIn in = new WireIn(entry);
        for (T packet = next(in, type); packet != null; packet = next(in, type)) {
            action.accept(packet);
        }
    }

    static <T extends Packet> T first(byte[] entry, Class<T> type) {
        T packet = next(new WireIn(entry), type);
        if (packet == null) {
            throw new MalformedException("the " + type.getSimpleName() + " packet is missing");
        }
        return packet;
    }
}
