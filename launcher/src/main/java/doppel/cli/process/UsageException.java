package doppel.cli.process;

import doppel.common.DoppelException;

/** A flag's value that can never be right, whatever the files and the network do. The command exits with 2. */
public final class UsageException extends DoppelException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
