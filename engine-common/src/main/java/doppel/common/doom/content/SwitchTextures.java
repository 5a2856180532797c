package doppel.common.doom.content;

import doppel.common.doom.defs.Tsv;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pairs of textures that a switch shows: Doom's own, or those of Boom's SWITCHES lump. */
final class SwitchTextures {
    private static final int NAME_BYTES = 9;
    private static final int ENTRY_BYTES = 20;
    private static final int MOST_ENTRIES = 16_384;

    private SwitchTextures() {}

    static Map<String, String> read(Lumps lumps) {
        Map<String, String> others = new LinkedHashMap<>();
        for (List<String> pair : lumps.find(Namespace.GLOBAL, "SWITCHES")
                .map(SwitchTextures::listedIn)
                .orElseGet(SwitchTextures::stock)) {
            if (!pair.contains("")) {
                others.putIfAbsent(pair.get(0), pair.get(1));
                others.putIfAbsent(pair.get(1), pair.get(0));
            }
        }
        return Collections.unmodifiableMap(others);
    }

    private static List<List<String>> stock() {
        return Tsv.read(SwitchTextures.class, "stock-switches.tsv").stream()
                .map(Tsv.Entry::cells)
                .toList();
    }

    private static List<List<String>> listedIn(Lump lump) {
        lump.requireAtMost(MOST_ENTRIES * ENTRY_BYTES);
        ByteBuffer data = lump.data();
        List<List<String>> pairs = new ArrayList<>();
        for (int at = 0;
                at + ENTRY_BYTES <= data.limit() && data.getShort(at + 2 * NAME_BYTES) != 0;
                at += ENTRY_BYTES) {
            pairs.add(List.of(Lump.nameAt(data, at, NAME_BYTES), Lump.nameAt(data, at + NAME_BYTES, NAME_BYTES)));
        }
        return pairs;
    }
}
