package doppel.common.wire;

/** The packets by which a game's players talk to each other and to its rules. Large ones travel in chunks. */
public final class Messaging {
    /** How fast a client sends its messages. The rest wait their turn. */
    public static final int BYTES_PER_SECOND = 64 << 10;

    /** What each packet counts as, on top of its length, so that tiny ones are bounded too. */
    public static final int PACKET_COST_BYTES = 32;

    /** How fast a client changes its values. */
    public static final int VALUES_PER_SECOND = 10;

    private Messaging() {}

    /**
     * A message on one leg of its way.
     *
     * @param seat going up, whom it is for; coming down, whom it is from: a seat's reference, or one of the constants of
     *     {@link Message}
     */
    public record Mail(int seat, String topic, byte[] body) implements Packet {
        static Mail read(WireIn in) {
            return new Mail(in.signed(), in.text(), in.counted());
        }

        @Override
        public void write(WireOut out) {
            out.signed(seat).text(topic).counted(body);
        }
    }

    /** Sets one of the sender's own values; the empty text removes it. */
    public record SetValue(String key, String value) implements Packet {
        static SetValue read(WireIn in) {
            return new SetValue(in.text(), in.text());
        }

        @Override
        public void write(WireOut out) {
            out.text(key).text(value);
        }
    }
}
