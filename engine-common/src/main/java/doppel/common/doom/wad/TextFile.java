package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.PlainText;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Text as editors save it: any byte-order mark, UTF-8 or else Latin-1, and any line ending. */
public final class TextFile {
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final char DOS_END_OF_FILE = 0x1a;
    private static final int QUOTED_CHARACTERS = 40;

    private TextFile() {}

    /** Lines end in a line feed alone. */
    public static String decode(byte[] bytes) {
        String text = characters(bytes);
        int start = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        int end = text.length();
        while (end > start && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == DOS_END_OF_FILE)) {
            end--;
        }
        return text.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    }

    private static String characters(byte[] bytes) {
        if (isUtf16(ByteBuffer.wrap(bytes))) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            int start = utf8MarkBytes(ByteBuffer.wrap(bytes));
            return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
        }
    }

    static boolean isUtf16(ByteBuffer text) {
        return text.limit() >= 2 && text.get(0) + text.get(1) == -3 && (text.get(0) == -1 || text.get(1) == -1);
    }

    static int utf8MarkBytes(ByteBuffer text) {
        return text.limit() >= 3 && text.slice(0, 3).equals(UTF_8.encode(String.valueOf(BYTE_ORDER_MARK))) ? 3 : 0;
    }

    /** Makes a stranger's text safe for one line of a terminal or a log. */
    public static String oneLine(String text) {
        return PlainText.line(text, Integer.MAX_VALUE);
    }

    /** The same, shortened and in quotation marks. */
    public static String quote(String text) {
        return "\"" + PlainText.line(text, QUOTED_CHARACTERS) + (text.length() > QUOTED_CHARACTERS ? "...\"" : "\"");
    }
}
