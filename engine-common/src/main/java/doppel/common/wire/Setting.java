package doppel.common.wire;

import doppel.common.PlainText;
import doppel.common.game.ContentFile;
import java.util.HexFormat;
import java.util.List;

/** What a baseline is of: its map and mode, and the files that hold its art. */
public record Setting(String map, String mode, List<ContentFile> content) {
    public static final Setting NONE = new Setting("", "", List.of());

    private static final int NAME_CHARACTERS = 255;

    public Setting {
        map = PlainText.line(map, NAME_CHARACTERS);
        mode = PlainText.line(mode, NAME_CHARACTERS);
        content = List.copyOf(content);
    }

    static Setting read(WireIn in) {
        return new Setting(
                in.text(),
                in.text(),
                in.list(() -> new ContentFile(
                        PlainText.line(in.text(), NAME_CHARACTERS),
                        in.unsignedLong(),
                        HexFormat.of().formatHex(in.counted()),
                        in.bool())));
    }

    void write(WireOut out) {
        out.text(map)
                .text(mode)
                .list(
                        content,
                        file -> out.text(file.name())
                                .unsignedLong(file.size())
                                .counted(HexFormat.of().parseHex(file.sha256()))
                                .bool(file.base()));
    }
}
