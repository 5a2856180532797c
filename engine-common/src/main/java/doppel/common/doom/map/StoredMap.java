package doppel.common.doom.map;

import doppel.common.DoppelException;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One map's lumps in a WAD. Only the lines, sides, sectors, vertices and things are read, so no node format matters. */
public final class StoredMap {
    /** How many of each the file holds, before any repair. */
    public record Counts(int lines, int sides, int sectors, int things) {
        static Counts of(MapData map) {
            return new Counts(
                    map.lines().size(),
                    map.sides().size(),
                    map.sectors().size(),
                    map.things().size());
        }
    }

    public record Loaded(MapData data, Counts stored, List<String> warnings) {
        /** A map that needed no repair. */
        public static Loaded sound(MapData data) {
            return new Loaded(data, Counts.of(data), List.of());
        }

        public Loaded with(List<String> more) {
            return new Loaded(
                    data,
                    stored,
                    Stream.concat(warnings.stream(), more.stream()).toList());
        }
    }

    static final String SCRIPTS = "it has ACS scripts, which Doppel does not run";

    /** Of ZDoom's format; Hexen's own is 16. */
    private static final int SCRIPT_STUB_BYTES = 24;

    private final String name;
    private final String source;
    private final Map<String, Lump> lumps;

    StoredMap(String name, String source, Map<String, Lump> lumps) {
        this.name = name;
        this.source = source;
        this.lumps = lumps;
    }

    /** The maps of a WAD, in its order. */
    public static List<StoredMap> in(Wad wad) {
        return MapFinder.find(wad);
    }

    public String name() {
        return name;
    }

    /** The name of the WAD that it is in. */
    public String source() {
        return source;
    }

    /** The size of the lumps that are read. */
    public long bytes() {
        return Stream.of("TEXTMAP", "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS")
                .mapToLong(part -> lump(part).map(Lump::size).orElse(0))
                .sum();
    }

    public Loaded read() {
        Warnings warnings = new Warnings(name);
        HexenParts hexen = new HexenParts();
        MapData raw = lumps.containsKey("TEXTMAP")
                ? new UdmfReader(this, hexen).read(warnings)
                : new BinaryReader(this, hexen, warnings).read();
        Lump scripts = lumps.get("BEHAVIOR");
        if (scripts != null && hasScripts(scripts.data())) {
            warnings.add(SCRIPTS);
        }
        MapData repaired = new MapRepair(this, raw, warnings).repair();
        MapData played = hexen.lines.isEmpty() ? repaired : new HexenTranslator(repaired, hexen, warnings).translate();
        return new Loaded(played, Counts.of(raw), warnings.list());
    }

    /** Editors give a map without scripts a stub: a signature, an offset, and zeros for the counts. */
    private static boolean hasScripts(ByteBuffer behaviour) {
        return behaviour.limit() > SCRIPT_STUB_BYTES;
    }

    Optional<Lump> lump(String lumpName) {
        return Optional.ofNullable(lumps.get(lumpName));
    }

    void requireAtMost(int count, int limit, String what) {
        if (count > limit) {
            throw refusal("is over the limit of " + limit + " " + what);
        }
    }

    DoppelException refusal(String predicate) {
        return new DoppelException(this + " " + predicate);
    }

    @Override
    public String toString() {
        return source + ": " + name;
    }
}
