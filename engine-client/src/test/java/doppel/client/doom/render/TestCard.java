package doppel.client.doom.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * An IWAD whose every pixel on screen tells which paint it came from and which colormap row lit it. There are eight
 * paints; a pixel's red gives the paint, its green the row, and its blue the palette.
 */
final class TestCard {
    static final int WALL = 4;
    static final int FLOOR = 5;
    static final int CEILING = 6;
    static final int SKY = 7;
    /** The paint that holds the green of a player's suit. */
    static final int SUIT = 3;
    /** What the invulnerability row and the underwater colormap turn everything into. */
    static final int INVERSE = 0;

    static final int BLUE_OF_FIRST_PALETTE = 200;

    private static final int CLEAR = -1;
    private static final int SHADES = 32;

    private final List<Map.Entry<String, byte[]>> lumps = new ArrayList<>();

    private TestCard() {}

    static Content write(Path folder) throws IOException {
        TestCard card = new TestCard();
        card.colours();
        card.textures();
        card.flats();
        card.sprites();
        return Library.openExactly(Files.write(folder.resolve("card.wad"), card.bytes()));
    }

    private void colours() {
        add("PLAYPAL", bytes(14 * 256, 3, (entry, channel) -> switch (channel) {
            case 0 -> entry % 256 / SHADES * SHADES;
            case 1 -> entry % SHADES * 8;
            default -> BLUE_OF_FIRST_PALETTE + entry / 256;
        }));
        add("COLORMAP", bytes(34, 256, (row, index) -> row < SHADES ? index / SHADES * SHADES + row : INVERSE));
        add("C_START", new byte[0]);
        add("WATERMAP", bytes(34, 256, (row, index) -> INVERSE));
        add("C_END", new byte[0]);
    }

    private void textures() {
        add("TX_START", new byte[0]);
        add("STARTAN2", patch(64, 128, 0, 0, (x, y) -> WALL));
        add("ONE", patch(64, 128, 0, 0, (x, y) -> 1));
        add("TWO", patch(64, 128, 0, 0, (x, y) -> 2));
        add("BANDS", patch(64, 128, 0, 0, (x, y) -> y / 16));
        add("STRIPES", patch(64, 128, 0, 0, (x, y) -> x / 16));
        add("GRATE", patch(64, 64, 0, 0, (x, y) -> x < 32 ? 1 : CLEAR));
        add("SKY1", patch(256, 128, 0, 0, (x, y) -> SKY));
        add("COMPASS", patch(1024, 128, 0, 0, (x, y) -> x / 128));
        add("TX_END", new byte[0]);
    }

    private void flats() {
        add("F_START", new byte[0]);
        add("FLOOR4_8", bytes(64, 64, (y, x) -> FLOOR * SHADES));
        add("CEIL3_5", bytes(64, 64, (y, x) -> CEILING * SHADES));
        add("QUARTERS", bytes(64, 64, (y, x) -> (y / 32 * 2 + x / 32) * SHADES));
        add("PLAIN", bytes(64, 64, (y, x) -> SHADES));
        for (int frame = 1; frame <= 3; frame++) {
            int paint = frame;
            add("NUKAGE" + frame, bytes(64, 64, (y, x) -> paint * SHADES));
        }
        add("F_END", new byte[0]);
    }

    private void sprites() {
        add("S_START", new byte[0]);
        for (int rotation = 0; rotation < 8; rotation++) {
            int paint = rotation;
            add("POSSA" + (rotation + 1), patch(32, 56, 16, 56, (x, y) -> paint));
        }
        add("PLAYA0", patch(32, 56, 16, 56, (x, y) -> SUIT));
        add("TROOA0", patch(32, 56, 16, 51, (x, y) -> y < 54 ? 1 : 2));
        add("SARGA0", patch(32, 56, 16, 56, (x, y) -> 1));
        add("BAL1A0", patch(16, 16, 8, 8, (x, y) -> 2));
        add("BAL1B0", patch(16, 16, 8, 8, (x, y) -> 2));
        add("PISGA0", patch(40, 60, -140, -108, (x, y) -> 1));
        add("PISFA0", patch(20, 20, -150, -100, (x, y) -> 2));
        add("S_END", new byte[0]);
    }

    private void add(String name, byte[] data) {
        lumps.add(Map.entry(name, data));
    }

    private static byte[] bytes(int rows, int columns, IntBinaryOperator value) {
        byte[] bytes = new byte[rows * columns];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) value.applyAsInt(at / columns, at % columns);
        }
        return bytes;
    }

    /** Each column is one post, or empty if its first pixel is clear. */
    private static byte[] patch(int width, int height, int left, int top, IntBinaryOperator paint) {
        ByteBuffer patch = ByteBuffer.allocate(8 + width * (height + 9)).order(ByteOrder.LITTLE_ENDIAN);
        patch.putShort((short) width)
                .putShort((short) height)
                .putShort((short) left)
                .putShort((short) top);
        patch.position(8 + 4 * width);
        for (int x = 0; x < width; x++) {
            patch.putInt(8 + 4 * x, patch.position());
            if (paint.applyAsInt(x, 0) != CLEAR) {
                patch.put(new byte[] {0, (byte) height, 0});
                for (int y = 0; y < height; y++) {
                    patch.put((byte) (paint.applyAsInt(x, y) * SHADES + SHADES / 2));
                }
                patch.put((byte) 0);
            }
            patch.put((byte) 0xff);
        }
        return patch.array();
    }

    private byte[] bytes() {
        int size = lumps.stream().mapToInt(lump -> lump.getValue().length).sum();
        ByteBuffer wad = ByteBuffer.allocate(12 + size + 16 * lumps.size()).order(ByteOrder.LITTLE_ENDIAN);
        wad.put("IWAD".getBytes(UTF_8)).putInt(lumps.size()).putInt(12 + size);
        lumps.forEach(lump -> wad.put(lump.getValue()));
        int at = 12;
        for (Map.Entry<String, byte[]> lump : lumps) {
            wad.putInt(at)
                    .putInt(lump.getValue().length)
                    .put(Arrays.copyOf(lump.getKey().getBytes(UTF_8), 8));
            at += lump.getValue().length;
        }
        return wad.array();
    }
}
