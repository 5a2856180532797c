package doppel.cli.fuzz;

import java.util.List;

/** A server's packets, as {@link Parts}, given to a client that predicts. */
final class ToClientTarget implements Target {
    private static final int MOST_PACKETS = 100;

    @Override
    public List<byte[]> seeds() {
        return List.of(Parts.join(Session.play(Session.room(new Scratch())).toClient()));
    }

    @Override
    public void read(byte[] input) {
        Session.End client = Session.client();
        Parts.split(input).stream().limit(MOST_PACKETS).forEach(packet -> client.exchange(List.of(packet)));
    }
}
