package doppel.client.finding;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;

/** A server was reached, and has said no. */
public final class RefusedException extends DoppelException {
    private static final long serialVersionUID = 1;

    RefusedException(Packet.Goodbye goodbye) {
        super(PlainText.line(goodbye.reason(), Limits.CHAT_CHARACTERS));
    }

    /** Whether the right password would get in. */
    public boolean isForPassword() {
        return Packet.Goodbye.NEEDS_PASSWORD.equals(getMessage()) || Packet.Goodbye.WRONG_PASSWORD.equals(getMessage());
    }
}
