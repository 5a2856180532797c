package doppel.common.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Internal;
import java.nio.ByteBuffer;
import java.util.Base64;

/** A player's Ed25519 key pair. Saves hold only the public half, so a copy on every peer gives nothing away. */
public final class PlayerKey {

    /** Keeps a login's signature from meaning anything elsewhere. */
    private static final String PURPOSE = "doppel login";

    private final byte[] publicKey;
    private final byte[] privateKey;

    PlayerKey(byte[] publicKey, byte[] privateKey) {
        this.publicKey = publicKey;
        this.privateKey = privateKey;
    }

    public static PlayerKey generate() {
        return Cryptography.generateKeys(PlayerKey::new);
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
        return Cryptography.sign(privateKey, message(nonce));
    }

    @Internal
    public static boolean verify(byte[] publicKey, byte[] nonce, byte[] signed) {
        return Cryptography.verify(publicKey, message(nonce), signed);
    }

    private static byte[] message(byte[] nonce) {
        byte[] purpose = PURPOSE.getBytes(UTF_8);
        return ByteBuffer.allocate(purpose.length + nonce.length)
                .put(purpose)
                .put(nonce)
                .array();
    }
}
