package doppel.common.doom.map;

import doppel.common.Limits;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.doom.wad.Tokens;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a map in the text format, as stored and with indexes unchecked. Of a namespace that is neither Doom's nor Hexen's it reads the geometry. */
final class UdmfReader {
    private static final Set<String> DOOM_SPECIALS = Set.of("doom", "zdoomtranslated");
    private static final int DEFAULT_LIGHT = 160;

    /** In the order of their bits. */
    private static final List<String> LINE_FLAGS = List.of(
            "blocking",
            "blockmonsters",
            "twosided",
            "dontpegtop",
            "dontpegbottom",
            "secret",
            "blocksound",
            "dontdraw",
            "mapped",
            "passuse");

    private final StoredMap map;
    private final HexenParts parts;
    private final Tokens tokens;
    private final UdmfBlock block;
    private final List<VertexData> vertices = new ArrayList<>();
    private final List<LineData> lines = new ArrayList<>();
    private final List<SideData> sides = new ArrayList<>();
    private final List<SectorData> sectors = new ArrayList<>();
    private final List<ThingData> things = new ArrayList<>();
    private String namespace = "";

    UdmfReader(StoredMap map, HexenParts parts) {
        this.parts = parts;
        this.map = map;
        tokens = new Tokens(map + " TEXTMAP", map.lump("TEXTMAP").orElseThrow());
        block = new UdmfBlock(tokens);
    }

    MapData read(Warnings warnings) {
        while (!tokens.atEnd()) {
            String word = tokens.word();
            if (tokens.take('{')) {
                readBlock(word);
            } else {
                tokens.expect('=');
                String value = tokens.value();
                tokens.expect(';');
                namespace = word.equals("namespace") ? value.strip().toLowerCase(Locale.ROOT) : namespace;
            }
        }
        if (!DOOM_SPECIALS.contains(namespace)) {
            dropSpecials();
        }
        if (parts.lines.size() != lines.size()
                || parts.sectors.size() != sectors.size()
                || parts.things.size() != things.size()) {
            parts.lines.clear();
            if (!DOOM_SPECIALS.contains(namespace)) {
                warnings.add("it is UDMF in the namespace " + PlainText.quote(namespace)
                        + ", whose specials Doppel lacks; its doors, lifts and exits do nothing");
            }
        }
        return new MapData(map.name(), vertices, lines, sides, sectors, things);
    }

    private void readBlock(String kind) {
        block.read(kind);
        if (UdmfHexenFields.NAMESPACES.contains(namespace)) {
            UdmfHexenFields.read(kind, block, parts);
        }
        switch (kind) {
            case "vertex" -> add(vertices, vertex(), Limits.ROWS, "vertices");
            case "linedef" -> add(lines, line(), Limits.MAP_LINES, "lines");
            case "sidedef" -> add(sides, side(), Limits.ROWS, "sides");
            case "sector" -> add(sectors, sector(), Limits.ROWS, "sectors");
            case "thing" -> add(things, thing(), Limits.MAP_THINGS, "things");
            default -> {
                // The format tells readers to pass over blocks that they do not know.
            }
        }
    }

    private <T> void add(List<T> list, T element, int limit, String what) {
        list.add(element);
        map.requireAtMost(list.size(), limit, what);
    }

    private VertexData vertex() {
        block.require("x", "y");
        return new VertexData(block.length("x"), block.length("y"));
    }

    private LineData line() {
        block.require("v1", "v2");
        int flags = 0;
        for (int bit = 0; bit < LINE_FLAGS.size(); bit++) {
            flags |= block.flag(LINE_FLAGS.get(bit), 1 << bit);
        }
        flags |= MapFlags.keptFromOrigin(block.flag("blocklandmonsters", MapFlags.BLOCKS_LAND_MONSTERS)
                | block.flag("blockplayers", MapFlags.BLOCKS_PLAYERS));
        int id = block.integer("id", 0);
        return new LineData(
                block.integer("v1", 0),
                block.integer("v2", 0),
                flags,
                block.integer("special", 0),
                id > 0 ? id : block.integer("arg0", 0),
                block.integer("sidefront", MapData.NO_SIDE),
                block.integer("sideback", MapData.NO_SIDE));
    }

    private SideData side() {
        block.require("sector");
        return new SideData(
                block.length("offsetx"),
                block.length("offsety"),
                block.texture("texturetop"),
                block.texture("texturebottom"),
                block.texture("texturemiddle"),
                block.integer("sector", 0));
    }

    private SectorData sector() {
        return new SectorData(
                block.length("heightfloor"),
                block.length("heightceiling"),
                block.texture("texturefloor"),
                block.texture("textureceiling"),
                block.integer("lightlevel", DEFAULT_LIGHT),
                block.integer("special", 0),
                block.integer("id", 0));
    }

    private ThingData thing() {
        block.require("x", "y", "type");
        int modes = block.flag("single", MapFlags.NOT_SINGLE)
                | block.flag("dm", MapFlags.NOT_DEATHMATCH)
                | block.flag("coop", MapFlags.NOT_COOP);
        int flags = block.flag("skill1", MapFlags.EASY)
                | block.flag("skill2", MapFlags.EASY)
                | block.flag("skill3", MapFlags.MEDIUM)
                | block.flag("skill4", MapFlags.HARD)
                | block.flag("skill5", MapFlags.HARD)
                | block.flag("ambush", MapFlags.AMBUSH)
                | block.flag("friend", MapFlags.FRIEND)
                | (modes ^ (MapFlags.NOT_SINGLE | MapFlags.NOT_DEATHMATCH | MapFlags.NOT_COOP));
        int angle = MapValues.angle(block.integer("angle", 0));
        return new ThingData(block.length("x"), block.length("y"), angle, block.integer("type", 0), flags);
    }

    /** Their numbers mean other things there, so to run them as Doom's would be to misread the map. */
    private void dropSpecials() {
        lines.replaceAll(it -> new LineData(it.from(), it.to(), it.flags(), 0, 0, it.front(), it.back()));
        sectors.replaceAll(
                it -> new SectorData(it.floor(), it.ceiling(), it.floorFlat(), it.ceilingFlat(), it.light(), 0, 0));
    }
}
