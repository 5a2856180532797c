package doppel.browser.standin;

/** Bytes as pairs of lower-case digits. */
public final class WebHexFormat {
    public static WebHexFormat of() {
        return new WebHexFormat();
    }

    public String formatHex(byte[] bytes) {
        return formatHex(bytes, 0, bytes.length);
    }

    public String formatHex(byte[] bytes, int start, int end) {
        StringBuilder text = new StringBuilder();
        for (int at = start; at < end; at++) {
            text.append(Character.forDigit(bytes[at] >> 4 & 15, 16)).append(Character.forDigit(bytes[at] & 15, 16));
        }
        return text.toString();
    }

    public byte[] parseHex(CharSequence text) {
        byte[] bytes = new byte[text.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] =
                    (byte) Integer.parseInt(text.subSequence(2 * at, 2 * at + 2).toString(), 16);
        }
        return bytes;
    }
}
