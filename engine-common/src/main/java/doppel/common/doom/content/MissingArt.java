package doppel.common.doom.content;

import doppel.common.doom.map.MapData;
import doppel.common.doom.wad.Namespace;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The textures and flats that a map uses and a game does not have. */
final class MissingArt {
    /** Boom's 242 and 260 keep the names of colour tables where textures go. */
    private static final Set<Integer> NAMES_TABLES = Set.of(242, 260);

    private MissingArt() {}

    static Set<String> of(MapData map, Content content) {
        Set<String> textures = new TreeSet<>();
        for (MapData.LineData line : map.lines()) {
            for (int number :
                    new int[] {NAMES_TABLES.contains(line.special()) ? MapData.NO_SIDE : line.front(), line.back()}) {
                if (number != MapData.NO_SIDE) {
                    MapData.SideData side = map.sides().get(number);
                    Collections.addAll(textures, side.upper(), side.lower(), side.middle());
                }
            }
        }
        textures.removeAll(content.textures().keySet());
        Set<String> missing = new TreeSet<>(textures);
        for (MapData.SectorData sector : map.sectors()) {
            for (String flat : List.of(sector.floorFlat(), sector.ceilingFlat())) {
                if (content.lump(Namespace.FLATS, flat).isEmpty()) {
                    missing.add(flat);
                }
            }
        }
        missing.removeIf(
                name -> name.isEmpty() || content.lump(Namespace.TEXTURES, name).isPresent());
        return missing;
    }
}
