package doppel.common.identity;

import doppel.common.DoppelException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.function.BiFunction;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Ed25519, PBKDF2 and HMAC from the JDK. The browser's build has a stand-in for this class. */
final class Cryptography {
    private static final String SIGNATURE = "Ed25519";
    private static final String MAC = "HmacSHA256";

    private Cryptography() {}

    /** @param pair is given the public key in X.509 form, and the private one in that of PKCS #8 */
    static <T> T generateKeys(BiFunction<byte[], byte[], T> pair) {
        try {
            KeyPair keys = KeyPairGenerator.getInstance(SIGNATURE).generateKeyPair();
            return pair.apply(keys.getPublic().getEncoded(), keys.getPrivate().getEncoded());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static byte[] sign(byte[] privateKey, byte[] message) {
        try {
            Signature signature = Signature.getInstance(SIGNATURE);
            signature.initSign(KeyFactory.getInstance(SIGNATURE).generatePrivate(new PKCS8EncodedKeySpec(privateKey)));
            signature.update(message);
            return signature.sign();
        } catch (GeneralSecurityException e) {
            throw new DoppelException("this player's key is damaged", e);
        }
    }

    static boolean verify(byte[] publicKey, byte[] message, byte[] signed) {
        try {
            PublicKey key = KeyFactory.getInstance(SIGNATURE).generatePublic(new X509EncodedKeySpec(publicKey));
            Signature signature = Signature.getInstance(SIGNATURE);
            signature.initVerify(key);
            signature.update(message);
            // One key has one spelling, or a ban could be dodged by padding it.
            return signature.verify(signed) && Arrays.equals(key.getEncoded(), publicKey);
        } catch (GeneralSecurityException | RuntimeException malformed) {
            return false;
        }
    }

    /** 256 bits. */
    static byte[] pbkdf2(String password, byte[] salt, int iterations) {
        try {
            return SecretKeyFactory.getInstance("PBKDF2With" + MAC)
                    .generateSecret(new PBEKeySpec(password.toCharArray(), salt, iterations, 256))
                    .getEncoded();
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static byte[] hmac(byte[] secret, byte[] message) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(secret, MAC));
            return mac.doFinal(message);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
