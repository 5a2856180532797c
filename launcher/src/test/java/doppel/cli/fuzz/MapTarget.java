package doppel.cli.fuzz;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.WadBuilder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A binary map through to its geometry. The input is the lumps in order, each behind a length of two bytes. */
final class MapTarget implements Target {
    private static final List<String> LUMPS =
            List.of("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "BEHAVIOR");

    @Override
    public List<byte[]> seeds() {
        MapData busy = new TestMap()
                .room(256)
                .start(64, 0)
                .thing(3001, 200, 64, 180)
                .line(96, -64, 128, 64, 88, 7)
                .wall(32, 90, 90, 32)
                .room(128)
                .floor(24)
                .tag(7)
                .entrance(1, 0)
                .thing(14, 300, 0, 0)
                .build();
        return Stream.of(MapLumps.sample(), busy).map(MapTarget::pack).toList();
    }

    private static byte[] pack(MapData map) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (byte[] lump : MapLumps.binary(map).values()) {
            out.write(lump.length >> 8);
            out.write(lump.length);
            out.writeBytes(lump);
        }
        return out.toByteArray();
    }

    @Override
    public void read(byte[] input) {
        ByteBuffer in = ByteBuffer.wrap(input);
        WadBuilder wad = new WadBuilder().marker("MAP01");
        for (int i = 0; i < LUMPS.size() && in.remaining() >= 2; i++) {
            byte[] lump = new byte[Math.min(Short.toUnsignedInt(in.getShort()), in.remaining())];
            in.get(lump);
            wad.lump(LUMPS.get(i), lump);
        }
        check(wad.read());
    }

    static void check(Wad wad) {
        for (StoredMap stored : StoredMap.in(wad)) {
            MapData map = stored.read().data();
            Geometry geometry = Geometry.of(map);
            for (MapData.ThingData thing : map.things()) {
                Objects.checkIndex(
                        geometry.sectorAt(thing.x(), thing.y()), map.sectors().size());
            }
        }
    }
}
