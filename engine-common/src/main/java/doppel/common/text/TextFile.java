package doppel.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import doppel.common.DoppelException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Text as editors save it: any byte-order mark, UTF-8 or else Latin-1, and any line ending. */
public final class TextFile {
    private static final char BYTE_ORDER_MARK = '\ufeff';
    private static final char DOS_END_OF_FILE = 0x1a;

    private TextFile() {}

    /** @throws DoppelException if the file cannot be read */
    public static String read(Path file) {
        return read(file, Integer.MAX_VALUE, "a text");
    }

    /**
     * @param kind what the file is, such as {@code "a script"}, for the message
     * @throws DoppelException if the file cannot be read or is too long
     */
    public static String read(Path file, int maxBytes, String kind) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes);
            if (in.read() >= 0) {
                throw new DoppelException(file + " is over the limit of " + maxBytes + " bytes for " + kind);
            }
            return decode(bytes);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }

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

    /** Whether the text starts with a byte-order mark of UTF-16. */
    public static boolean isUtf16(ByteBuffer text) {
        return markOf(text, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_16LE) != null;
    }

    /** The length of UTF-8's byte-order mark if the text starts with it, else 0. */
    public static int utf8MarkBytes(ByteBuffer text) {
        return markOf(text, ByteOrderMark.UTF_8) == null ? 0 : ByteOrderMark.UTF_8.length();
    }

    private static @Nullable ByteOrderMark markOf(ByteBuffer text, ByteOrderMark... marks) {
        InputStream in = new ByteBufferBackedInputStream(text.duplicate().rewind());
        return Uncheck.get(() -> BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(marks)
                .get()
                .getBOM());
    }
}
