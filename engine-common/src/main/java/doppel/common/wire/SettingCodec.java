package doppel.common.wire;

import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import java.util.HexFormat;

/** A {@link Setting} as the packets that hold one write it. */
final class SettingCodec {
    private static final int FILE_NAME_CHARACTERS = 255;

    private SettingCodec() {}

    static Setting read(WireIn in) {
        return new Setting(
                in.text(),
                in.text(),
                in.list(() -> new ContentFile(
                        PlainText.line(in.text(), FILE_NAME_CHARACTERS),
                        in.unsignedLong(),
                        HexFormat.of().formatHex(in.counted()),
                        in.bool())));
    }

    static void write(Setting setting, WireOut out) {
        out.text(setting.map())
                .text(setting.mode())
                .list(
                        setting.content(),
                        file -> out.text(file.name())
                                .unsignedLong(file.size())
                                .counted(HexFormat.of().parseHex(file.sha256()))
                                .bool(file.base()));
    }
}
