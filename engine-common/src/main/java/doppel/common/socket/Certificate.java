package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.text.TextFile;
import doppel.common.wire.Bytes;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A server's TLS certificate and its private key. Clients know it by its pin, the SHA-256 of its public key. */
public final class Certificate {
    private static final Pattern PEM = Pattern.compile("-----BEGIN ([A-Z ]+)-----(.*?)-----END", Pattern.DOTALL);
    private static final Map<String, String> SIGNATURES =
            Map.of("RSA", "SHA256withRSA", "EC", "SHA256withECDSA", "EdDSA", "EdDSA");

    private final SslContext context;
    private final String pin;

    private Certificate(PrivateKey key, List<X509Certificate> chain) {
        this.context = Tls.build(SslContextBuilder.forServer(key, chain).protocols(Tls.VERSION));
        this.pin = pinOf(chain.get(0).getPublicKey());
    }

    /** This machine's own, kept with its key in one PEM file, which is made on first use and never replaced. */
    public static Certificate own(Path file) {
        try {
            if (!Files.exists(file)) {
                AtomicFile.createSecret(file, SelfSigned.pem());
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", file, e);
        }
        return read(file, file);
    }

    /** From PEM files, which may be one and the same: the chain, the server's certificate first, and a PKCS #8 key. */
    public static Certificate read(Path chainFile, Path keyFile) {
        List<X509Certificate> chain = chainIn(chainFile);
        PublicKey expected = chain.get(0).getPublicKey();
        try {
            List<byte[]> keys = blocks(keyFile, "PRIVATE KEY");
            if (keys.isEmpty()) {
                throw new DoppelException(keyFile + " holds no \"BEGIN PRIVATE KEY\"; if its key is in an older or an"
                        + " encrypted form, convert it with: openssl pkcs8 -topk8 -nocrypt");
            }
            PrivateKey key = KeyFactory.getInstance(expected.getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(keys.get(0)));
            requirePair(key, expected);
            return new Certificate(key, chain);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new DoppelException(keyFile + " does not hold the key of the certificate in " + chainFile, e);
        }
    }

    private static List<X509Certificate> chainIn(Path file) {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            for (byte[] block : blocks(file, "CERTIFICATE")) {
                chain.add((X509Certificate)
                        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(block)));
            }
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new DoppelException("the certificate in " + file + " is damaged", e);
        }
        if (chain.isEmpty()) {
            throw new DoppelException(file + " holds no \"BEGIN CERTIFICATE\"; it must be in PEM form");
        }
        return chain;
    }

    private static List<byte[]> blocks(Path file, String label) {
        return PEM.matcher(TextFile.read(file))
                .results()
                .filter(block -> block.group(1).equals(label))
                .map(block -> Base64.getMimeDecoder().decode(block.group(2)))
                .toList();
    }

    /** A wrong key would otherwise show only later, as every client's failed handshake. */
    private static void requirePair(PrivateKey key, PublicKey expected) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(SIGNATURES.getOrDefault(key.getAlgorithm(), key.getAlgorithm()));
        signature.initSign(key);
        signature.update(expected.getEncoded());
        byte[] signed = signature.sign();
        signature.initVerify(expected);
        signature.update(expected.getEncoded());
        if (!signature.verify(signed)) {
            throw new GeneralSecurityException("the keys are not a pair");
        }
    }

    /** In lower-case hexadecimal. It outlives a renewal that keeps the key. */
    public String pin() {
        return pin;
    }

    static String pinOf(PublicKey key) {
        return HexFormat.of().formatHex(Bytes.sha256(key.getEncoded()));
    }

    SslContext context() {
        return context;
    }
}
