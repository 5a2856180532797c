package doppel.common.doom.wad;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Lumps in their stored order: a WAD, the loose files of an archive, or a patch file as one DEHACKED lump.
 *
 * @param name for messages
 * @param base whether it calls itself an IWAD
 */
public record Wad(String name, boolean base, List<Lump> lumps) {
    public static final String PATCH_LUMP = "DEHACKED";

    private static final Set<String> SOLD =
            Set.of("nerve.wad", "masterlevels.wad", "id1.wad", "id1-res.wad", "id24res.wad");

    /** The last global lump of that name. */
    public Optional<Lump> find(String lumpName) {
        for (int i = lumps.size() - 1; i >= 0; i--) {
            Lump lump = lumps.get(i);
            if (lump.namespace() == Namespace.GLOBAL && lump.name().equals(lumpName)) {
                return Optional.of(lump);
            }
        }
        return Optional.empty();
    }

    public boolean has(String lumpName) {
        return find(lumpName).isPresent();
    }

    /**
     * Some additions call themselves IWADs, but only a game has both a palette and sprites. The BFG Edition's games call
     * themselves PWADs; what gives them away is a menu picture of that edition, or the instruments for DOS sound cards.
     */
    public boolean isWholeGame() {
        boolean claimed =
                base || (has("COLORMAP") && (has("DMENUPIC") || (has("GENMIDI") && (has("DMXGUS") || has("DMXGUSC")))));
        return claimed && has("PLAYPAL") && lumps.stream().anyMatch(lump -> lump.namespace() == Namespace.SPRITES);
    }

    /** Whether it is a whole game, or has the name of an addition that is sold with one. */
    public boolean isUnshareable() {
        return isWholeGame()
                || SOLD.contains(name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT));
    }

    static Wad ofPatch(String name, ByteBuffer text) {
        return new Wad(name, false, List.of(new Lump(PATCH_LUMP, Namespace.GLOBAL, text.limit(), name, () -> text)));
    }
}
