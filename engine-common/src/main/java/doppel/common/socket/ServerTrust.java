package doppel.common.socket;

import doppel.common.DoppelException;

/** Decides whether the server that answered is the one that was meant, before anything is sent to it. */
public interface ServerTrust {
    ServerTrust ANYONE = pin -> {};

    /**
     * Throws a {@link DoppelException} to give the connection up. It runs on the network's thread.
     *
     * @param pin of the server's certificate; empty if it has no TLS
     */
    void check(String pin);

    /** Accepts only the certificate with this pin, or anyone if it is empty. */
    static ServerTrust pinned(String expected) {
        return pin -> {
            if (!expected.isEmpty() && !expected.equals(pin)) {
                throw new DoppelException("the server does not have the certificate that was announced for it");
            }
        };
    }
}
