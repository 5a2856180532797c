package doppel.common.wire;

import doppel.common.DoppelException;

/** Bytes that do not follow the protocol. */
public final class MalformedException extends DoppelException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }
}
