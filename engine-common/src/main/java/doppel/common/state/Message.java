package doppel.common.state;

/**
 * What a player or the rules sent. Messages from one sender arrive once and in order.
 *
 * @param sender the reference to the sender's seat, or {@link #HOST}
 */
public record Message(int sender, String topic, byte[] body) {
    /** In place of a seat: the game's rules, on the server. */
    public static final int HOST = Reference.NONE;

    /** In place of a seat: every client, the sender too. */
    public static final int ALL = -1;
}
