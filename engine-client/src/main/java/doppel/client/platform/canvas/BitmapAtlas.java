package doppel.client.platform.canvas;

import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.ShelfPacker;
import doppel.client.platform.gl.Texture;
import java.nio.ByteBuffer;

/** One texture that holds every glyph and bitmap in use. When it is full it starts again. */
final class BitmapAtlas implements AutoCloseable {
    private static final int SIDE = 2048;

    private final Texture texture = new Texture(Texture.Format.RGBA, SIDE, SIDE).smooth();
    private final DirectBuffer upload = new DirectBuffer();
    private ShelfPacker sheet = new ShelfPacker(SIDE, SIDE);

    void bind() {
        texture.bind(0);
    }

    boolean holds(Bitmap bitmap) {
        return sheet.equals(bitmap.sheet);
    }

    /** Copies a bitmap in, with its edge repeated around it for the filter; false when there is no room. */
    boolean add(Bitmap bitmap) {
        int width = bitmap.width() + 2;
        int height = bitmap.height() + 2;
        ShelfPacker.Spot spot = sheet.place(width, height);
        if (spot == null) {
            return false;
        }
        ByteBuffer texels = upload.take(width * height * Integer.BYTES);
        for (int at = 0; at < width * height; at++) {
            texels.putInt(Colours.premultiplied(bitmap.colourAt(at % width - 1, at / width - 1)));
        }
        bind();
        texture.write(spot.x(), spot.y(), width, height, texels.flip());
        bitmap.sheet = sheet;
        bitmap.atlasX = spot.x() + 1;
        bitmap.atlasY = spot.y() + 1;
        return true;
    }

    void clear() {
        sheet = new ShelfPacker(SIDE, SIDE);
    }

    @Override
    public void close() {
        texture.close();
    }
}
