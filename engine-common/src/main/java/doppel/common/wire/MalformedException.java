package doppel.common.wire;

import doppel.common.DoppelException;

/** Bytes that do not follow the protocol. */
public final class MalformedException extends DoppelException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }

    /** For bytes that are well encoded, but describe something that cannot be made. */
    static MalformedException of(DoppelException refusal) {
        return refusal instanceof MalformedException malformed
                ? malformed
                : new MalformedException(String.valueOf(refusal.getMessage()));
    }
}
