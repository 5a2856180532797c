package doppel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.archive.AtomicFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a WAD whose MAP01 is one square hall, with a start in the middle and monsters in rows around it. */
final class HallWad {
    private static final int SPACING = 80;
    private static final int ZOMBIE = 3004;
    private static final int IMP = 3001;
    private static final int DEMON = 3002;
    private static final int DEATHMATCH_START = 11;
    private static final int ALL_SKILLS = 7;

    private HallWad() {}

    /** The hall is large enough for the monsters, and at least {@code minSide} across. */
    static Path write(Path file, int monsters, int minSide) {
        int perRow = (int) Math.ceil(Math.sqrt(monsters)) + 1 & ~1;
        int half = Math.max(minSide, (perRow + 2) * SPACING) / 2;
        ByteBuffer things = buffer((monsters + 5) * 10);
        shorts(things, 0, 0, 0, 1, ALL_SKILLS);
        for (int corner = 0; corner < 4; corner++) {
            shorts(things, corner % 2 * half - half / 2, corner / 2 * half - half / 2, 0, DEATHMATCH_START, ALL_SKILLS);
        }
        int[] kinds = {ZOMBIE, IMP, DEMON};
        for (int index = 0; index < monsters; index++) {
            int offset = SPACING / 2 - perRow / 2 * SPACING;
            shorts(
                    things,
                    index % perRow * SPACING + offset,
                    index / perRow * SPACING + offset,
                    0,
                    kinds[index % kinds.length],
                    ALL_SKILLS);
        }
        ByteBuffer lines = buffer(4 * 14);
        ByteBuffer sides = buffer(4 * 30);
        for (int wall = 0; wall < 4; wall++) {
            shorts(lines, wall, (wall + 1) % 4, 1, 0, 0, wall, -1);
            shorts(shorts(sides, 0, 0).put(name("-")).put(name("-")).put(name("STARTAN2")), 0);
        }
        Map<String, ByteBuffer> lumps = new LinkedHashMap<>();
        lumps.put("MAP01", buffer(0));
        lumps.put("THINGS", things);
        lumps.put("LINEDEFS", lines);
        lumps.put("SIDEDEFS", sides);
        lumps.put("VERTEXES", shorts(buffer(16), -half, -half, -half, half, half, half, half, -half));
        lumps.put(
                "SECTORS",
                shorts(shorts(buffer(26), 0, 256).put(name("FLOOR4_8")).put(name("CEIL3_5")), 192, 0, 0));
        AtomicFile.write(file, wad(lumps));
        return file;
    }

    static byte[] wad(Map<String, ByteBuffer> lumps) {
        int bodyEnd =
                12 + lumps.values().stream().mapToInt(ByteBuffer::capacity).sum();
        byte[] bytes = new byte[bodyEnd + 16 * lumps.size()];
        ByteBuffer wad = ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("PWAD".getBytes(UTF_8))
                .putInt(lumps.size())
                .putInt(bodyEnd);
        ByteBuffer directory = buffer(16 * lumps.size());
        lumps.forEach((lump, data) -> {
            directory.putInt(wad.position()).putInt(data.capacity()).put(name(lump));
            wad.put(data.rewind());
        });
        wad.put(directory.rewind());
        return bytes;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer shorts(ByteBuffer out, int... values) {
        Arrays.stream(values).forEach(value -> out.putShort((short) value));
        return out;
    }

    private static byte[] name(String text) {
        return Arrays.copyOf(text.getBytes(UTF_8), 8);
    }
}
