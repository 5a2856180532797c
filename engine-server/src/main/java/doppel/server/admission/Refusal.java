package doppel.server.admission;

import static java.util.Objects.requireNonNull;

import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;

/** Ends a request with a goodbye. It has no stack trace, since strangers can cause any number of them. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Packet.Goodbye.Cause cause;

    public Refusal(Packet.Goodbye.Cause cause, String reason) {
        super(reason, null, false, false);
        this.cause = cause;
    }

    public static Refusal denied(String reason) {
        return new Refusal(Packet.Goodbye.Cause.DENIED, reason);
    }

    public static Refusal noSuchRoom(String name) {
        return new Refusal(
                Packet.Goodbye.Cause.NO_SUCH_ROOM,
                "there is no room called " + PlainText.line(name, Limits.NAME_CHARACTERS));
    }

    public static void requireProtocol(int protocol) {
        if (protocol != Versions.PROTOCOL) {
            throw new Refusal(
                    Packet.Goodbye.Cause.VERSION_MISMATCH,
                    "the server is Doppel " + Versions.PROGRAM + " with protocol " + Versions.PROTOCOL
                            + ", and the client has protocol " + protocol);
        }
    }

    Packet.Goodbye goodbye() {
        return new Packet.Goodbye(cause, requireNonNull(getMessage()));
    }
}
