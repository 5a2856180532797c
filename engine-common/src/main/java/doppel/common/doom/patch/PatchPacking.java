package doppel.common.doom.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Fits a patch into one text of a table. One that is too long for that is deflated, and any other stays as it is. */
public final class PatchPacking {
    /** No patch that {@link Patch#rulesText} writes begins with a comment. */
    private static final String HEADING = "# deflated\n";

    /** Writing a patch out afresh can lengthen it. */
    private static final int MOST_BYTES = 2 * Limits.PATCH_BYTES;

    private PatchPacking() {}

    /** The result may still be too long. */
    public static String pack(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length <= Limits.TEXT_BYTES) {
            return text;
        }
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return HEADING + Base64.getEncoder().encodeToString(deflated.toByteArray());
    }

    static boolean isDeflated(String text) {
        return text.startsWith(HEADING);
    }

    static String unpack(String text) {
        if (!isDeflated(text)) {
            return text;
        }
        String encoded = text.substring(HEADING.length());
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(encoded)))) {
            byte[] bytes = in.readNBytes(MOST_BYTES);
            if (in.read() >= 0) {
                throw new DoppelException(
                        "the game's DEHACKED patch inflates past the limit of " + MOST_BYTES + " bytes");
            }
            return new String(bytes, UTF_8);
        } catch (IllegalArgumentException | IOException e) {
            throw new DoppelException("the game's DEHACKED patch is damaged");
        }
    }
}
