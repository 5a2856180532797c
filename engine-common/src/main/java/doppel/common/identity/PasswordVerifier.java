package doppel.common.identity;

import doppel.common.Internal;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** A salted, stretched password. A client derives the same one and answers a nonce with it, so the text is never sent. */
@Internal
public record PasswordVerifier(byte[] salt, byte[] secret) {
    private static final int ITERATIONS = 20_000;
    private static final int SALT_BYTES = 16;
    private static final String MAC = "HmacSHA256";

    public static PasswordVerifier of(String password) {
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        return of(password, salt);
    }

    public static PasswordVerifier of(String password, byte[] salt) {
        try {
            PBEKeySpec spec = new PBEKeySpec(password.toCharArray(), salt, ITERATIONS, 256);
            return new PasswordVerifier(
                    salt,
                    SecretKeyFactory.getInstance("PBKDF2With" + MAC)
                            .generateSecret(spec)
                            .getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** A client's proof of a password; empty if it has none, or the room wants none. */
    public static byte[] answer(String password, byte[] salt, byte[] nonce) {
        return salt.length == 0 || password.isEmpty()
                ? new byte[0]
                : of(password, salt).prove(nonce);
    }

    public byte[] prove(byte[] nonce) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(secret, MAC));
            return mac.doFinal(nonce);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public boolean accepts(byte[] nonce, byte[] proof) {
        return MessageDigest.isEqual(prove(nonce), proof);
    }
}
