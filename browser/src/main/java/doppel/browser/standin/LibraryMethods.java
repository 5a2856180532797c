package doppel.browser.standin;

import doppel.browser.platform.DecodedTrack;
import doppel.browser.platform.FmTrack;
import doppel.browser.platform.WebPlatform;
import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Track;
import doppel.client.platform.audio.Tracks;
import java.io.IOException;
import java.io.OutputStream;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import net.lingala.zip4j.crypto.AESDecrypter;
import net.lingala.zip4j.crypto.AESEncrypter;
import net.lingala.zip4j.model.LocalFileHeader;
import net.lingala.zip4j.model.ZipParameters;

/** Methods of Doppel and of its libraries that reach for what only a desktop has. */
public final class LibraryMethods {
    private LibraryMethods() {}

    @Supplies(value = "doppel.client.platform.Platform", isStatic = true)
    public static Object find(Class<?> part) {
        return WebPlatform.find(part);
    }

    @Supplies(value = "doppel.client.platform.audio.Tracks", isStatic = true)
    public static Track open(byte[] file) {
        return Tracks.startsWith(file, "MThd") ? new FmTrack(file) : openRecording(file);
    }

    @Supplies(value = "doppel.client.platform.audio.Tracks", isStatic = true)
    public static Track openRecording(byte[] file) {
        return new DecodedTrack(file, WebPlatform.page());
    }

    @Supplies(value = "doppel.client.platform.audio.Clip", isStatic = true)
    public static Clip of(Track recording) {
        return ((DecodedTrack) recording).placeholder();
    }

    /** TeaVM cannot read the pattern by which JOML would print its vectors. */
    @Supplies(value = "org.joml.Options", isStatic = true)
    public static NumberFormat decimalFormat() {
        return new DecimalFormat("0.000");
    }

    /** No save or demo is encrypted, and Zip4j's AES needs {@code javax.crypto}. */
    @SuppressWarnings("DoNotCallSuggester")
    @Supplies("net.lingala.zip4j.io.outputstream.AesCipherOutputStream")
    public static AESEncrypter initializeEncrypter(
            Object stream, OutputStream out, ZipParameters parameters, char[] password, boolean utf8)
            throws IOException {
        throw new IOException("it is encrypted");
    }

    @SuppressWarnings("DoNotCallSuggester")
    @Supplies("net.lingala.zip4j.io.inputstream.AesCipherInputStream")
    public static AESDecrypter initializeDecrypter(Object stream, LocalFileHeader header, char[] password, boolean utf8)
            throws IOException {
        throw new IOException("it is encrypted");
    }

    /** A page cannot list its machine's addresses, and never hosts. */
    @Supplies(value = "doppel.client.doom.play.Invitation", isStatic = true)
    public static String to(String listening) {
        return listening;
    }

    /** Asked only of standbys, which a page cannot reach wherever they are. */
    @Supplies(value = "doppel.common.socket.IpAddresses", isStatic = true)
    public static boolean isLoopback(String peer) {
        return false;
    }
}
