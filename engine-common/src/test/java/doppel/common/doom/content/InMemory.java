package doppel.common.doom.content;

import doppel.common.doom.wad.DataFile;
import doppel.common.doom.wad.Wad;
import doppel.common.game.ContentFile;
import java.nio.file.Path;
import java.util.List;

/** Makes a game's content without a file on disk. */
public final class InMemory {
    private InMemory() {}

    /** The built-in world, with a PWAD over it. */
    public static Content content(Wad wad) {
        DataFile file = new DataFile(Path.of(wad.name()), List.of(wad), List.of());
        ContentFile identity = new ContentFile(wad.name(), 0, "0".repeat(64), false);
        return new Content(List.of(new Content.Source(file, false, () -> identity)));
    }
}
