package doppel.common.doom.map;

import doppel.common.Limits;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Warnings;
import doppel.common.math.Fixed;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads a map in Doom's binary format, or in Hexen's, as stored and with indexes unchecked. */
final class BinaryReader {
    private static final int NO_SIDE = 0xffff;
    private static final int BLOCKMAP_HEADER_BYTES = 8;
    private static final int HEXEN_SINGLE = 0x100;
    private static final int HEXEN_COOP = 0x200;
    private static final int HEXEN_DEATHMATCH = 0x400;

    private static final int HEXEN_DORMANT = 0x10;
    private static final int HEXEN_FRIEND = 0x2000;
    private static final int HEXEN_REPEATS = 0x200;
    private static final int HEXEN_TRIGGER_SHIFT = 10;
    private static final int HEXEN_USE_THROUGH = 6;
    private static final int HEXEN_MONSTERS_TOO = 0x2000;
    private static final int HEXEN_BLOCKS_PLAYERS = 0x4000;
    private static final int HEXEN_BLOCKS_ALL = 0x8000;

    /** For each of Hexen's eight triggers, and then what the flag for monsters adds to each. */
    private static final List<Integer> TRIGGERS = List.of(
            HexenCall.PLAYER_CROSSES,
            HexenCall.PLAYER_USES,
            HexenCall.MONSTER_CROSSES,
            HexenCall.IMPACT,
            HexenCall.PLAYER_PUSHES,
            HexenCall.MISSILE_CROSSES,
            HexenCall.PLAYER_USES,
            HexenCall.IMPACT | HexenCall.MISSILE_CROSSES);

    private static final List<Integer> MONSTER_TRIGGERS = List.of(
            HexenCall.MONSTER_CROSSES,
            HexenCall.MONSTER_USES,
            0,
            HexenCall.MONSTER_SHOOTS,
            HexenCall.MONSTER_USES,
            0,
            HexenCall.MONSTER_USES,
            HexenCall.MONSTER_SHOOTS);

    private final StoredMap map;
    private final HexenParts parts;
    private final Warnings warnings;
    private final boolean hexen;
    private final Map<Long, String> names = new HashMap<>();
    private ByteBuffer data = ByteBuffer.allocate(0);

    BinaryReader(StoredMap map, HexenParts parts, Warnings warnings) {
        this.parts = parts;
        this.map = map;
        this.warnings = warnings;
        this.hexen = map.lump("BEHAVIOR").isPresent();
    }

    MapData read() {
        List<LineData> lines = hexen
                ? records("LINEDEFS", 16, Limits.MAP_LINES, this::hexenLine)
                : records("LINEDEFS", 14, Limits.MAP_LINES, this::line);
        List<ThingData> things = hexen
                ? records("THINGS", 20, Limits.MAP_THINGS, this::hexenThing)
                : records("THINGS", 10, Limits.MAP_THINGS, this::thing);

        return new MapData(
                map.name(),
                records("VERTEXES", 4, Limits.ROWS, at -> new VertexData(length(at), length(at + 2))),
                lines,
                records("SIDEDEFS", 30, Limits.ROWS, this::side),
                records("SECTORS", 26, Limits.ROWS, this::sector),
                things,
                blockOrigin());
    }

    private Optional<VertexData> blockOrigin() {
        return map.lump("BLOCKMAP")
                .filter(lump -> lump.size() >= BLOCKMAP_HEADER_BYTES)
                .map(Lump::data)
                .map(header -> new VertexData(Fixed.of(header.getShort(0)), Fixed.of(header.getShort(2))));
    }

    private <T> List<T> records(String lumpName, int recordBytes, int limit, IntFunction<T> reader) {
        Optional<Lump> lump = map.lump(lumpName);
        if (lump.isEmpty()) {
            if (lumpName.equals("THINGS")) {
                return List.of();
            }
            throw map.refusal("has no " + lumpName + " lump");
        }
        int count = lump.get().size() / recordBytes;
        map.requireAtMost(count, limit, lumpName.equals("LINEDEFS") ? "lines" : lumpName.toLowerCase(Locale.ROOT));
        if (lump.get().size() % recordBytes != 0) {
            warnings.add(lumpName + " ends in part of a record, which is ignored");
        }
        data = lump.get().data();
        List<T> records = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            records.add(reader.apply(i * recordBytes));
        }
        return records;
    }

    private LineData line(int at) {
        int flags = unsigned(at + 4);
        return new LineData(
                unsigned(at),
                unsigned(at + 2),
                (flags & MapFlags.LINE_NOISE) == 0
                        ? flags
                        : (flags & MapFlags.DOOM_LINE_BITS) | MapFlags.keptFromOrigin(flags),
                unsigned(at + 6) == 0xffff ? 0 : unsigned(at + 6),
                unsigned(at + 8),
                sideNumber(at + 10),
                sideNumber(at + 12));
    }

    private LineData hexenLine(int at) {
        int stored = unsigned(at + 4);
        int trigger = (stored >> HEXEN_TRIGGER_SHIFT) & 7;
        int activation = TRIGGERS.get(trigger)
                | ((stored & HEXEN_MONSTERS_TOO) == 0 ? 0 : MONSTER_TRIGGERS.get(trigger))
                | ((stored & HEXEN_REPEATS) == 0 ? 0 : HexenCall.REPEATS);
        int added = (trigger == HEXEN_USE_THROUGH ? MapFlags.PASS_USE : 0)
                | ((stored & HEXEN_BLOCKS_PLAYERS) == 0 ? 0 : MapFlags.BLOCKS_PLAYERS)
                | ((stored & HEXEN_BLOCKS_ALL) == 0 ? 0 : MapFlags.BLOCKING);
        List<Integer> args = IntStream.range(0, HexenCall.ARGS)
                .mapToObj(arg -> octet(at + 7 + arg))
                .toList();
        parts.lines.add(new HexenParts.LinePart(octet(at + 6), 0, added, new HexenCall(activation, args)));
        int flags = stored & MapFlags.DOOM_LINE_BITS;
        return new LineData(unsigned(at), unsigned(at + 2), flags, 0, 0, sideNumber(at + 12), sideNumber(at + 14));
    }

    private SideData side(int at) {
        return new SideData(length(at), length(at + 2), name(at + 4), name(at + 12), name(at + 20), unsigned(at + 28));
    }

    private SectorData sector(int at) {
        if (hexen) {
            parts.sectors.add(new HexenParts.SectorPart(unsigned(at + 22), unsigned(at + 24)));
        }
        int special = hexen ? 0 : unsigned(at + 22);
        return new SectorData(
                length(at),
                length(at + 2),
                name(at + 4),
                name(at + 12),
                data.getShort(at + 20),
                special,
                unsigned(at + 24));
    }

    private ThingData thing(int at) {
        int flags = unsigned(at + 8);
        return new ThingData(
                length(at),
                length(at + 2),
                MapValues.angle(data.getShort(at + 4)),
                unsigned(at + 6),
                (flags & MapFlags.THING_NOISE) == 0 ? flags : flags & MapFlags.DOOM_THING_BITS);
    }

    private ThingData hexenThing(int at) {
        int stored = unsigned(at + 12);
        int friend = (stored & HEXEN_FRIEND) == 0 ? 0 : MapFlags.FRIEND;
        parts.things.add(new HexenParts.ThingPart(
                unsigned(at), length(at + 6), friend, octet(at + 14), octet(at + 15), (stored & HEXEN_DORMANT) != 0));
        int flags = (stored & (MapFlags.EASY | MapFlags.MEDIUM | MapFlags.HARD | MapFlags.AMBUSH))
                | ((stored & HEXEN_SINGLE) == 0 ? MapFlags.NOT_SINGLE : 0)
                | ((stored & HEXEN_COOP) == 0 ? MapFlags.NOT_COOP : 0)
                | ((stored & HEXEN_DEATHMATCH) == 0 ? MapFlags.NOT_DEATHMATCH : 0);
        return new ThingData(
                length(at + 2), length(at + 4), MapValues.angle(data.getShort(at + 8)), unsigned(at + 10), flags);
    }

    private int length(int at) {
        return Fixed.of(data.getShort(at));
    }

    private int octet(int at) {
        return Byte.toUnsignedInt(data.get(at));
    }

    private int unsigned(int at) {
        return Short.toUnsignedInt(data.getShort(at));
    }

    private int sideNumber(int at) {
        return unsigned(at) == NO_SIDE ? MapData.NO_SIDE : unsigned(at);
    }

    /** A map has a few hundred names, each used many times. */
    private String name(int at) {
        String name = names.get(data.getLong(at));
        if (name == null) {
            name = MapValues.textureName(Lump.nameAt(data, at));
            names.put(data.getLong(at), name);
        }
        return name;
    }
}
