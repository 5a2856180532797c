package doppel.client.doom.art;

import doppel.common.doom.wad.Lump;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which lump shows each side of each sprite frame. A name is a sprite, a frame and a rotation, and maybe a mirrored pair. */
final class SpriteLumps {
    static final int ROTATIONS = 8;

    private static final int SPRITE_LETTERS = 4;

    record View(Lump lump, boolean mirrored) {}

    private final Map<String, @Nullable View[]> frames = new HashMap<>();

    /** Later lumps replace earlier ones, side by side. */
    SpriteLumps(Collection<Lump> lumps) {
        for (Lump lump : lumps) {
            add(lump, SPRITE_LETTERS, false);
            add(lump, SPRITE_LETTERS + 2, true);
        }
    }

    private void add(Lump lump, int at, boolean mirrored) {
        String name = lump.name();
        int rotation = name.length() < at + 2 ? -1 : name.charAt(at + 1) - '0';
        if (rotation < 0 || rotation > ROTATIONS) {
            return;
        }
        // A file's name cannot hold the backslash that follows [, so archives have ^ in its place.
        char frame = name.charAt(at) == '^' ? '\\' : name.charAt(at);
        @Nullable
        View[] views = frames.computeIfAbsent(name.substring(0, SPRITE_LETTERS) + frame, key -> new View[ROTATIONS]);
        if (rotation == 0) {
            Arrays.fill(views, new View(lump, mirrored));
        } else {
            views[rotation - 1] = new View(lump, mirrored);
        }
    }

    /** Where a frame lacks that side, the next that it has. */
    Optional<View> find(String sprite, int frame, int rotation) {
        @Nullable View[] views = frames.get(sprite + (char) ('A' + frame));
        for (int turn = 0; views != null && turn < ROTATIONS; turn++) {
            View view = views[(rotation + turn) % ROTATIONS];
            if (view != null) {
                return Optional.of(view);
            }
        }
        return Optional.empty();
    }
}
