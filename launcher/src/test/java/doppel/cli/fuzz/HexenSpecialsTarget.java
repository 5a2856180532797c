package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.wad.WadBuilder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Hexen-style specials, set off in play. The input is numbers: a sector's type, then for each of two lines a special
 * and its five arguments. The map is UDMF, since only there can an argument be any integer.
 */
final class HexenSpecialsTarget implements Target {
    private static final int NUMBERS = 13;

    /** The player walks over the first line, and then shoots, uses and crosses the second, into the sector tagged 7. */
    private static final String MAP = """
            namespace = "zdoom";
            sector { texturefloor = "FLAT1"; textureceiling = "FLAT2"; heightceiling = 128; id = 1; special = %d; }
            sector { texturefloor = "FLAT1"; textureceiling = "FLAT2"; heightfloor = 8; heightceiling = 120; id = 7; }
            linedef { v1 = 6; v2 = 7; sidefront = 0; sideback = 0; twosided = true; id = 1; playercross = true;
                special = %d; arg0 = %d; arg1 = %d; arg2 = %d; arg3 = %d; arg4 = %d; }
            linedef { v1 = 2; v2 = 5; sidefront = 0; sideback = 1; twosided = true; id = 7; repeatspecial = true;
                anycross = true; playeruse = true; impact = true;
                special = %d; arg0 = %d; arg1 = %d; arg2 = %d; arg3 = %d; arg4 = %d; }
            linedef { v1 = 0; v2 = 1; sidefront = 0; }
            linedef { v1 = 1; v2 = 2; sidefront = 0; }
            linedef { v1 = 2; v2 = 3; sidefront = 1; }
            linedef { v1 = 3; v2 = 4; sidefront = 1; }
            linedef { v1 = 4; v2 = 5; sidefront = 1; }
            linedef { v1 = 5; v2 = 0; sidefront = 0; }
            vertex { x = 0; y = -128; }
            vertex { x = 0; y = 128; }
            vertex { x = 128; y = 128; }
            vertex { x = 512; y = 128; }
            vertex { x = 512; y = -128; }
            vertex { x = 128; y = -128; }
            vertex { x = 72; y = 64; }
            vertex { x = 72; y = -64; }
            sidedef { sector = 0; }
            sidedef { sector = 1; }
            thing { x = 64; y = 0; type = 1; skill3 = true; single = true; coop = true; }
            thing { x = 300; y = 64; type = 3001; skill3 = true; single = true; coop = true; }
            thing { x = 400; y = 0; type = 14; id = 7; skill3 = true; single = true; coop = true; }
            """;

    @Override
    public List<byte[]> seeds() {
        return List.of(
                numbers(0, 12, 7, 16, 150, 0, 0, 62, 7, 32, 105, 0, 0),
                numbers(65, 42, 7, 8, 10, 0, 0, 70, 7, 0, 0, 0, 0),
                numbers(225, 217, 7, 8, 16, 0, 0, 72, 64, 20, 0, 0, 0),
                numbers(79, 223, 7, 4, 2, 140, 128, 116, 7, 255, 96, 5, 15));
    }

    private static byte[] numbers(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    @Override
    public void read(byte[] input) {
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(input, NUMBERS * Integer.BYTES));
        String text = MAP.formatted(IntStream.range(0, NUMBERS)
                .mapToObj(index -> bytes.getInt(index * Integer.BYTES))
                .toArray());
        WadBuilder wad = new WadBuilder()
                .marker("MAP01")
                .lump("TEXTMAP", text.getBytes(UTF_8))
                .marker("ENDMAP");
        SmallGame.play(SmallGame.of(wad.read()), Optional.empty());
    }
}
