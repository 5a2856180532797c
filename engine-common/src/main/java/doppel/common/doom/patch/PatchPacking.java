package doppel.common.doom.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Limits;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import java.util.Base64;

/** Fits a patch into one text of a table. One that is too long for that is deflated, and any other stays as it is. */
public final class PatchPacking {
    /** No patch that {@link Patch#rulesText} writes begins with a comment. */
    private static final String HEADING = "# deflated\n";

    private PatchPacking() {}

    /** The result may still be too long. */
    public static String pack(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return bytes.length <= Limits.TEXT_BYTES
                ? text
                : HEADING + Base64.getEncoder().encodeToString(Bytes.deflate(bytes));
    }

    static boolean isDeflated(String text) {
        return text.startsWith(HEADING);
    }

    static String unpack(String text) {
        if (!isDeflated(text)) {
            return text;
        }
        byte[] bytes;
        try {
            bytes = Bytes.inflate(Base64.getDecoder().decode(text.substring(HEADING.length())));
        } catch (IllegalArgumentException | MalformedException e) {
            throw new MalformedException("the game's DEHACKED patch is damaged");
        }
        // Writing a patch out afresh can lengthen it.
        if (bytes.length > 2 * Limits.PATCH_BYTES) {
            throw new MalformedException(
                    "the game's DEHACKED patch is over the limit of " + Limits.PATCH_BYTES + " bytes");
        }
        return new String(bytes, UTF_8);
    }
}
