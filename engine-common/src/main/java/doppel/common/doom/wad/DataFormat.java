package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.text.TextFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** What a file is by its first bytes, whatever it is called. */
enum DataFormat {
    WAD("a WAD"),
    ZIP("a ZIP archive; unpack it"),
    PATCH("a DEHACKED patch"),
    EMPTY("empty; download it again"),
    WEB_PAGE("a web page (HTML), not a WAD; the download went wrong"),
    LFS_POINTER("a Git LFS pointer, not a WAD; fetch the file that it stands for"),
    OTHER_ARCHIVE("a 7z, RAR or gzip archive, which Doppel does not open; unpack it first"),
    VANILLA_DEMO("a vanilla .lmp demo, which Doppel does not play; it plays its own .demo.zip files"),
    UNKNOWN("not a WAD, a ZIP, a PK3 or a DEHACKED patch");

    private static final int HEAD_BYTES = 256;
    private static final int DEMO_HEADER_BYTES = 13;
    private static final int LAST_SKILL = 4;

    private final String description;

    DataFormat(String description) {
        this.description = description;
    }

    static DataFormat of(ByteBuffer file) {
        byte[] bytes = new byte[Math.min(HEAD_BYTES, file.limit())];
        file.get(0, bytes);
        String head = new String(bytes, StandardCharsets.ISO_8859_1);
        String text = TextFile.decode(bytes).strip().toLowerCase(Locale.ROOT);
        if (bytes.length == 0) {
            return EMPTY;
        } else if (head.startsWith("IWAD") || head.startsWith("PWAD")) {
            return WAD;
        } else if (head.startsWith("PK\3\4") || head.startsWith("PK\5\6") || head.startsWith("PK00PK")) {
            return ZIP;
        } else if (head.startsWith("7z\u00bc\u00af") || head.startsWith("Rar!") || head.startsWith("\u001f\u008b")) {
            return OTHER_ARCHIVE;
        } else if (text.startsWith("patch file for dehacked")) {
            return PATCH;
        } else if (text.startsWith("<")) {
            return WEB_PAGE;
        } else if (text.startsWith("version https://git-lfs")) {
            return LFS_POINTER;
        }
        return isDemo(bytes) ? VANILLA_DEMO : UNKNOWN;
    }

    /** Doom writes its version and then the skill; Boom and MBF write theirs and then a signature. */
    private static boolean isDemo(byte[] head) {
        if (head.length < DEMO_HEADER_BYTES) {
            return false;
        }
        int version = Byte.toUnsignedInt(head[0]);
        int second = Byte.toUnsignedInt(head[1]);
        return (version >= 104 && version <= 111 && second <= LAST_SKILL) || (version >= 200 && second == 0x1d);
    }

    DoppelException refusal(String name) {
        return new DoppelException(name + " is " + description);
    }
}
