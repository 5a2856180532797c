package doppel.common.doom.content;

import doppel.common.doom.map.MapData;
import doppel.common.doom.wad.Namespace;
import java.util.Collections;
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
        map.sectors().forEach(sector -> Collections.addAll(textures, sector.floorFlat(), sector.ceilingFlat()));
        // Either kind can stand for the other, as in ZDoom.
        textures.removeIf(name -> name.isEmpty()
                || content.textures().containsKey(name)
                || content.lump(Namespace.FLATS, name).isPresent()
                || content.lump(Namespace.TEXTURES, name).isPresent());
        return textures;
    }
}
