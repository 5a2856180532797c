package doppel.common.game;

import doppel.common.Internal;
import doppel.common.text.PlainText;
import java.util.List;

/** What a baseline is of: its map and mode, and the files that hold its art. */
public record Setting(String map, String mode, List<ContentFile> content) {
    public static final Setting NONE = new Setting("", "", List.of());

    private static final int NAME_CHARACTERS = 255;

    @Internal
    public Setting {
        map = PlainText.line(map, NAME_CHARACTERS);
        mode = PlainText.line(mode, NAME_CHARACTERS);
        content = List.copyOf(content);
    }
}
