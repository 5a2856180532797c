package doppel.cli.fuzz;

import doppel.common.DoppelException;
import java.util.List;

/** A client's packets, as {@link Parts}. Whatever they are, the room goes on. */
final class ToServerTarget implements Target {
    private static final int MOST_PACKETS = 100;

    private final Scratch scratch = new Scratch();

    @Override
    public List<byte[]> seeds() {
        return List.of(Parts.join(Session.play(Session.room(scratch)).toServer()));
    }

    @Override
    public void read(byte[] input) {
        Session.End server = Session.server(Session.room(scratch));
        try {
            Parts.split(input).stream().limit(MOST_PACKETS).forEach(packet -> server.exchange(List.of(packet)));
        } catch (DoppelException e) {
            throw new AssertionError("a client stopped the room", e);
        }
    }
}
