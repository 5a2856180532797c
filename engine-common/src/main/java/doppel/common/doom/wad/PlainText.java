package doppel.common.doom.wad;

/** Forwards to {@link TextFile}. */
public final class PlainText {
    private PlainText() {}

    public static String decode(byte[] bytes) {
        return TextFile.decode(bytes);
    }

    public static String quote(String text) {
        return TextFile.quote(text);
    }
}
