package doppel.common.identity;

import doppel.common.Internal;
import java.security.MessageDigest;
import java.security.SecureRandom;

/** A salted, stretched password. A client derives the same one and answers a nonce with it, so the text is never sent. */
@Internal
public record PasswordVerifier(byte[] salt, byte[] secret) {
    private static final int ITERATIONS = 20_000;
    private static final int SALT_BYTES = 16;

    public static PasswordVerifier of(String password) {
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        return of(password, salt);
    }

    public static PasswordVerifier of(String password, byte[] salt) {
        return new PasswordVerifier(salt, Cryptography.pbkdf2(password, salt, ITERATIONS));
    }

    /** A client's proof of a password; empty if it has none, or the room wants none. */
    public static byte[] answer(String password, byte[] salt, byte[] nonce) {
        return salt.length == 0 || password.isEmpty()
                ? new byte[0]
                : of(password, salt).prove(nonce);
    }

    public byte[] prove(byte[] nonce) {
        return Cryptography.hmac(secret, nonce);
    }

    public boolean accepts(byte[] nonce, byte[] proof) {
        return MessageDigest.isEqual(prove(nonce), proof);
    }
}
