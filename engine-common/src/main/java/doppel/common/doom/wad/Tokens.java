package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import doppel.common.text.TextFile;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Locale;

/** Reads the C-like text of UDMF and UMAPINFO, straight from its bytes: words, quoted strings and punctuation. */
public final class Tokens {
    private static final int TOKEN_BYTES = 64 << 10;
    private static final int DOS_END_OF_FILE = 0x1a;
    private static final int NO_BREAK_SPACE = 0xa0;
    private static final int END = -1;
    private static final String PUNCTUATION = "{}=;,\"";

    private final String source;
    private final ByteBuffer text;
    private int at;

    /** Where the last token that was read or refused starts. */
    private int tokenAt;

    public Tokens(String source, Lump lump) {
        ByteBuffer data = lump.data();
        this.source = source;
        text = TextFile.isUtf16(data) ? UTF_8.encode(TextFile.decode(lump.bytes())) : data;
        at = TextFile.utf8MarkBytes(text);
    }

    public boolean atEnd() {
        skipBlanks();
        return peek(0) == END;
    }

    /** Takes the punctuation mark if it comes next. */
    public boolean take(char mark) {
        skipBlanks();
        boolean found = peek(0) == mark;
        at += found ? 1 : 0;
        return found;
    }

    public void expect(char mark) {
        if (!take(mark)) {
            throw unexpected("'" + mark + "'");
        }
    }

    public boolean atString() {
        skipBlanks();
        return peek(0) == '"';
    }

    /** Whether the line has nothing more on it. */
    public boolean atLineEnd() {
        int end = at;
        while (end > 0 && Byte.toUnsignedInt(text.get(end - 1)) <= ' ') {
            end--;
        }
        skipBlanks();
        for (int i = end; i < at; i++) {
            if (text.get(i) == '\n' || text.get(i) == '\r') {
                return true;
            }
        }
        return peek(0) == END;
    }

    /** Whether a word or a string comes next. */
    public boolean atValue() {
        return atString() || (peek(0) != END && PUNCTUATION.indexOf(peek(0)) < 0);
    }

    /** Passes over the rest of the line if a semicolon comes next, which starts a comment in Hexen's lumps. */
    public boolean takeRemark() {
        boolean found = take(';');
        while (found && peek(0) != END && peek(0) != '\n' && peek(0) != '\r') {
            at++;
        }
        return found;
    }

    /** A name or a number, in lower case. */
    public String word() {
        skipBlanks();
        int start = at;
        tokenAt = at;
        while (peek(0) != END && !atBlank() && PUNCTUATION.indexOf(peek(0)) < 0 && !atComment()) {
            advanceFrom(start);
        }
        if (at == start) {
            throw unexpected("a name or a value");
        }
        byte[] word = new byte[at - start];
        text.get(start, word);
        return new String(word, UTF_8).toLowerCase(Locale.ROOT);
    }

    /** A word, or a quoted string as it was written. */
    public String value() {
        return take('"') ? restOfString() : word();
    }

    private String restOfString() {
        int start = at;
        tokenAt = at;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (peek(0) != '"') {
            boolean escaped = peek(0) == '\\';
            at += escaped ? 1 : 0;
            if (peek(0) == END) {
                throw error("a quotation mark is never closed");
            }
            bytes.write(escaped && peek(0) == 'n' ? '\n' : peek(0));
            advanceFrom(start);
        }
        at++;
        return TextFile.decode(bytes.toByteArray());
    }

    private void advanceFrom(int start) {
        if (++at - start > TOKEN_BYTES) {
            throw error("a value is over the limit of " + TOKEN_BYTES + " bytes");
        }
    }

    private void skipBlanks() {
        while (true) {
            if (atBlank()) {
                at++;
            } else if (!atComment()) {
                return;
            } else if (peek(1) == '/') {
                while (peek(0) != END && peek(0) != '\n' && peek(0) != '\r') {
                    at++;
                }
            } else {
                skipBlockComment();
            }
        }
    }

    private void skipBlockComment() {
        tokenAt = at;
        for (at += 2; peek(0) != '*' || peek(1) != '/'; at++) {
            if (peek(0) == END) {
                throw error("a comment is never closed");
            }
        }
        at += 2;
    }

    /** Text pasted from a web page has no-break spaces, of one byte or two. */
    private boolean atBlank() {
        int c = peek(0);
        return (c != END && c <= ' ') || c == NO_BREAK_SPACE || (c == 0xc2 && peek(1) == NO_BREAK_SPACE);
    }

    private boolean atComment() {
        return peek(0) == '/' && (peek(1) == '/' || peek(1) == '*');
    }

    private int peek(int ahead) {
        int c = ahead < text.limit() - at ? Byte.toUnsignedInt(text.get(at + ahead)) : END;
        return c == DOS_END_OF_FILE ? END : c;
    }

    private DoppelException unexpected(String wanted) {
        tokenAt = at;
        String found = peek(0) == END ? "the end" : PlainText.quote(String.valueOf((char) peek(0)));
        return error("expected " + wanted + " but found " + found);
    }

    /** A refusal that names the line reached. */
    public DoppelException error(String cause) {
        int line = 1;
        for (int i = 0; i < tokenAt; i++) {
            boolean loneReturn = text.get(i) == '\r' && (i + 1 == text.limit() || text.get(i + 1) != '\n');
            line += text.get(i) == '\n' || loneReturn ? 1 : 0;
        }
        return new DoppelException(source + ", line " + line + ": " + cause);
    }
}
