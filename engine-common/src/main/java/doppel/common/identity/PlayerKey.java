package doppel.common.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Internal;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;

/** A player's Ed25519 key pair. Saves hold only the public half, so a copy on every peer gives nothing away. */
public final class PlayerKey {
    private static final String ALGORITHM = "Ed25519";

    /** Keeps a login's signature from meaning anything elsewhere. */
    private static final String PURPOSE = "doppel login";

    private final byte[] publicKey;
    private final byte[] privateKey;

    PlayerKey(byte[] publicKey, byte[] privateKey) {
        this.publicKey = publicKey;
        this.privateKey = privateKey;
    }

    public static PlayerKey generate() {
        try {
            KeyPair pair = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
            return new PlayerKey(
                    pair.getPublic().getEncoded(), pair.getPrivate().getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** In X.509 form. */
    public byte[] publicKey() {
        return publicKey.clone();
    }

    byte[] privateKey() {
        return privateKey.clone();
    }

    /** A public key as seats, newcomers and bans hold it. */
    public static String text(byte[] publicKey) {
        return Base64.getEncoder().encodeToString(publicKey);
    }

    @Internal
    public byte[] sign(byte[] nonce) {
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initSign(KeyFactory.getInstance(ALGORITHM).generatePrivate(new PKCS8EncodedKeySpec(privateKey)));
            signature.update(PURPOSE.getBytes(UTF_8));
            signature.update(nonce);
            return signature.sign();
        } catch (GeneralSecurityException e) {
            throw new DoppelException("this player's key is damaged", e);
        }
    }

    @Internal
    public static boolean verify(byte[] publicKey, byte[] nonce, byte[] signed) {
        try {
            var key = KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(publicKey));
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initVerify(key);
            signature.update(PURPOSE.getBytes(UTF_8));
            signature.update(nonce);
            // One key has one spelling, or a ban could be dodged by padding it.
            return signature.verify(signed) && Arrays.equals(key.getEncoded(), publicKey);
        } catch (GeneralSecurityException | RuntimeException malformed) {
            return false;
        }
    }
}
