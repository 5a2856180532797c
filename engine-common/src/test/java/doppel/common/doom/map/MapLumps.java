package doppel.common.doom.map;

import doppel.common.doom.wad.WadBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Writes a map's lumps as an editor would, with no nodes. */
public final class MapLumps {
    private MapLumps() {}

    /** Two rooms, a door's line between them, and a start. */
    public static MapData sample() {
        return new TestMap()
                .room(256)
                .start(64, 0)
                .room(128)
                .floor(24)
                .tag(7)
                .entrance(1, 7)
                .build();
    }

    public static Map<String, byte[]> ofSample() {
        return binary(sample());
    }

    public static Map<String, byte[]> binary(MapData map) {
        Map<String, byte[]> lumps = new LinkedHashMap<>();
        lumps.put(
                "THINGS",
                table(
                        map.things(),
                        10,
                        (out, it) -> shorts(
                                out, it.x() >> 16, it.y() >> 16, (it.angle() >>> 29) * 45, it.type(), it.flags())));
        lumps.put(
                "LINEDEFS",
                table(
                        map.lines(),
                        14,
                        (out, it) -> shorts(
                                out, it.from(), it.to(), it.flags(), it.special(), it.tag(), it.front(), it.back())));
        lumps.put("SIDEDEFS", table(map.sides(), 30, (out, it) -> {
            shorts(out, it.offsetX() >> 16, it.offsetY() >> 16);
            names(out, it.upper(), it.lower(), it.middle());
            shorts(out, it.sector());
        }));
        lumps.put("VERTEXES", table(map.vertices(), 4, (out, it) -> shorts(out, it.x() >> 16, it.y() >> 16)));
        lumps.put("SECTORS", table(map.sectors(), 26, (out, it) -> {
            shorts(out, it.floor() >> 16, it.ceiling() >> 16);
            names(out, it.floorFlat(), it.ceilingFlat());
            shorts(out, it.light(), it.special(), it.tag());
        }));
        return lumps;
    }

    private static <T> byte[] table(List<T> rows, int rowBytes, BiConsumer<ByteBuffer, T> writer) {
        ByteBuffer out = ByteBuffer.allocate(rows.size() * rowBytes).order(ByteOrder.LITTLE_ENDIAN);
        rows.forEach(row -> writer.accept(out, row));
        return out.array();
    }

    static void shorts(ByteBuffer out, int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
    }

    private static void names(ByteBuffer out, String... names) {
        Arrays.stream(names).forEach(name -> out.put(WadBuilder.name(name.isEmpty() ? "-" : name, 8)));
    }

    /** One triangular room in the text format. */
    public static String udmf(String namespace) {
        return """
                // Made by Zo\u00eb
                namespace = "%s";
                vertex { x = 0.0; y = 0.0; }
                vertex { x = 0.5; y = 256; comment = "a \\"quoted\\" } brace"; }
                VERTEX { X = 2.56e2; Y = -0.25; }
                /* The walls,
                   clockwise. */
                linedef { v1 = 0; v2 = 1; sidefront = 0; blocking = true; passuse = TRUE; special = 23; id = 0x10; }
                linedef { v1 = 1; v2 = 2; sidefront = 0; }
                linedef { v1 = 2; v2 = 0; sidefront = 0; }
                sidedef { sector = 0; texturemiddle = "startan2"; offsetx = -8; }
                sector { texturefloor = "FLAT1"; textureceiling = "FLAT2"; heightceiling = 128; special = 9; id = 16; }
                thing { x = 32.0; y = 32.0; type = 1; angle = 90; skill3 = true; single = true; coop = true; }
                editorstate { zoom = 2; }
                """.formatted(namespace);
    }
}
