package doppel.common.wire;

import doppel.common.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Compression and hashing of whole arrays. */
public final class Bytes {
    private Bytes() {}

    /** In zlib's format. */
    public static byte[] deflate(byte[] bytes) {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
            return in.readAllBytes();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static byte[] inflate(byte[] deflated) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
            return readAll(in);
        } catch (IOException e) {
            throw new MalformedException("compressed data is damaged");
        }
    }

    /** Reads a stream that may inflate without end, stopping at the limit or well before memory runs out. */
    public static byte[] readAll(InputStream in) throws IOException {
        int limit = (int) Math.min(Limits.BULK_BYTES, Runtime.getRuntime().maxMemory() / 6);
        byte[] bytes = in.readNBytes(limit);
        if (in.read() >= 0) {
            throw new MalformedException("data inflates past the limit of " + (limit >> 20) + " MiB");
        }
        return bytes;
    }

    public static byte[] sha256(byte[] bytes) {
        return newSha256().digest(bytes);
    }

    public static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
