package doppel.client.doom.render;

import doppel.client.doom.art.Palette;
import doppel.client.doom.art.Picture;
import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.ShelfPacker;
import doppel.client.platform.gl.Texture;
import doppel.common.doom.world.PlayerColour;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One texture that holds every picture in use, so that no draw call is ever split to change textures. It grows. */
final class TextureAtlas implements AutoCloseable {
    /** The texel of a clear pixel: one past the palette. */
    static final int CLEAR = Palette.SIZE;

    private static final Logger LOG = LoggerFactory.getLogger(TextureAtlas.class);
    private static final int WIDTH = 4096;
    private static final int FIRST_HEIGHT = 1024;
    private static final int GREATEST_HEIGHT = 16_384;

    private final Palette palette;
    private final ShelfPacker packer = new ShelfPacker(WIDTH, Math.min(GREATEST_HEIGHT, Texture.largestSide()));
    private final DirectBuffer upload = new DirectBuffer();
    private final List<Map<Picture, Tile>> tilesBySuit = Stream.<Map<Picture, Tile>>generate(IdentityHashMap::new)
            .limit(PlayerColour.ALL.size())
            .toList();
    private final List<Placed> placed = new ArrayList<>();
    private Texture texture = new Texture(Texture.Format.INDEX, WIDTH, FIRST_HEIGHT);
    private boolean warned;

    private record Placed(Tile tile, int suit) {}

    TextureAtlas(Palette palette) {
        this.palette = palette;
    }

    Tile tile(Picture picture) {
        return tile(picture, 0);
    }

    /** With the green of a player's suit turned to another colour. */
    Tile tile(Picture picture, int colour) {
        int suit = PlayerColour.CODES.of(colour).ordinal();
        Tile tile = tilesBySuit.get(suit).get(picture);
        if (tile == null) {
            tile = place(picture, suit);
            tilesBySuit.get(suit).put(picture, tile);
        }
        return tile;
    }

    void bind(int unit) {
        texture.bind(unit);
    }

    @Override
    public void close() {
        texture.close();
    }

    private Tile place(Picture picture, int suit) {
        ShelfPacker.Spot area = packer.place(picture.width(), picture.height());
        if (area == null) {
            if (!warned) {
                LOG.warn("this map's pictures do not all fit in the largest texture, so some will look wrong");
            }
            warned = true;
            return new Tile(picture, 0, 0);
        }
        Placed added = new Placed(new Tile(picture, area.x(), area.y()), suit);
        reach(area.y() + picture.height());
        placed.add(added);
        upload(added);
        return added.tile();
    }

    private void reach(int rows) {
        if (rows > texture.height()) {
            texture.close();
            texture = new Texture(Texture.Format.INDEX, WIDTH, Integer.highestOneBit(rows - 1) * 2);
            placed.forEach(this::upload);
        }
    }

    private void upload(Placed entry) {
        Tile tile = entry.tile();
        byte[] translation = palette.translation(entry.suit());
        ByteBuffer texels = upload.take(tile.width() * tile.height() * Short.BYTES);
        for (int y = 0; y < tile.height(); y++) {
            for (int x = 0; x < tile.width(); x++) {
                int index = tile.picture().index(x, y);
                texels.putShort((short) (index == Picture.CLEAR ? CLEAR : translation[index] & 0xff));
            }
        }
        texture.write(tile.x(), tile.y(), tile.width(), tile.height(), texels.flip());
    }
}
