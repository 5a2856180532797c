package doppel.client.doom.art;

import doppel.client.doom.art.drawn.Ramp;
import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.wad.Lump;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The content's palettes and colormap, or derived ones where it has none that can be used. */
final class ColourTables {
    private static final int TINTS = 14;

    private static final int COLORMAP_BYTES = Palette.COLORMAP_ROWS * Palette.SIZE;

    private final Content content;
    private final Consumer<String> warn;
    private final Palette builtin = new Palette(Ramp.palette());
    private final List<Palette> tints = new ArrayList<>();
    private byte @Nullable [] colormap;

    ColourTables(Content content, Consumer<String> warn) {
        this.content = content;
        this.warn = warn;
        ByteBuffer playpal = usable("PLAYPAL", Palette.BYTES).orElse(ByteBuffer.allocate(0));
        for (int tint = 0; tint < TINTS; tint++) {
            if ((tint + 1) * Palette.BYTES <= playpal.limit()) {
                tints.add(Palette.read(playpal.slice(tint * Palette.BYTES, Palette.BYTES)));
            } else {
                tints.add(tint == 0 ? builtin : tints.get(0).deriveTint(tint));
            }
        }
    }

    Palette palette(int tint) {
        return tints.get(tint);
    }

    byte[] colormap() {
        if (colormap == null) {
            // A colormap means nothing without the palette that it was made for.
            Optional<ByteBuffer> lump =
                    isBuiltin() ? Optional.empty() : usable("COLORMAP", COLORMAP_BYTES - Palette.SIZE);
            colormap = lump.map(this::readColormap).orElseGet(palette(0)::deriveColormap);
        }
        return colormap.clone();
    }

    /** Some files leave out the last row, which is black. */
    private byte[] readColormap(ByteBuffer lump) {
        byte[] rows = new byte[COLORMAP_BYTES];
        Arrays.fill(rows, (byte) palette(0).nearest(0));
        lump.get(0, rows, 0, Math.min(rows.length, lump.limit()));
        return rows;
    }

    private boolean isBuiltin() {
        return palette(0).equals(builtin);
    }

    /** The drawn art's indexes in the palette in use. A player's suit stays in the range that their colour replaces. */
    short[] drawnToLoaded(boolean keepSuit) {
        short[] table = new short[Palette.SIZE];
        for (int index = 0; index < table.length; index++) {
            boolean same = isBuiltin() || (keepSuit && Palette.isSuit(index));
            table[index] = (short) (same ? index : palette(0).nearest(builtin.rgb(index)));
        }
        return table;
    }

    private Optional<ByteBuffer> usable(String name, int leastBytes) {
        try {
            Optional<Lump> lump = content.lump(name);
            if (lump.isPresent() && lump.get().size() < leastBytes) {
                warn.accept(lump.get() + " is ignored: it has " + lump.get().size() + " bytes of " + leastBytes);
                return Optional.empty();
            }
            return lump.map(Lump::data);
        } catch (DoppelException e) {
            warn.accept(name + " is ignored: " + e.getMessage());
            return Optional.empty();
        }
    }
}
