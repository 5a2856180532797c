package doppel.browser.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.BiFunction;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.PKCS5S2ParametersGenerator;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** Keys and passwords from Bouncy Castle. A browser has its own only on https, and a host at home seldom has that. */
public final class WebCryptography {
    // What comes before the 32 bytes of a key, by RFC 8410.
    private static final byte[] PUBLIC_PREFIX = HexFormat.of().parseHex("302a300506032b6570032100");
    private static final byte[] PRIVATE_PREFIX = HexFormat.of().parseHex("302e020100300506032b657004220420");

    private WebCryptography() {}

    public static <T> T generateKeys(BiFunction<byte[], byte[], T> pair) {
        byte[] secret = new byte[Ed25519.SECRET_KEY_SIZE];
        new SecureRandom().nextBytes(secret);
        byte[] publicKey = Arrays.copyOf(PUBLIC_PREFIX, PUBLIC_PREFIX.length + Ed25519.PUBLIC_KEY_SIZE);
        Ed25519.generatePublicKey(secret, 0, publicKey, PUBLIC_PREFIX.length);
        return pair.apply(publicKey, org.bouncycastle.util.Arrays.concatenate(PRIVATE_PREFIX, secret));
    }

    public static byte[] sign(byte[] privateKey, byte[] message) {
        if (privateKey.length != PRIVATE_PREFIX.length + Ed25519.SECRET_KEY_SIZE) {
            throw new DoppelException("this player's key is damaged");
        }
        byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
        Ed25519.sign(privateKey, PRIVATE_PREFIX.length, message, 0, message.length, signature, 0);
        return signature;
    }

    public static byte[] pbkdf2(String password, byte[] salt, int iterations) {
        PKCS5S2ParametersGenerator generator = new PKCS5S2ParametersGenerator(new SHA256Digest());
        generator.init(password.getBytes(UTF_8), salt, iterations);
        return ((KeyParameter) generator.generateDerivedParameters(256)).getKey();
    }

    public static byte[] hmac(byte[] secret, byte[] message) {
        HMac mac = new HMac(new SHA256Digest());
        mac.init(new KeyParameter(secret));
        mac.update(message, 0, message.length);
        byte[] proof = new byte[mac.getMacSize()];
        mac.doFinal(proof, 0);
        return proof;
    }
}
