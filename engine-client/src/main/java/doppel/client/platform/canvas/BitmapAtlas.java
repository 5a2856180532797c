package doppel.client.platform.canvas;

import doppel.client.platform.gl.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One texture that holds every glyph and bitmap in use, in rows. When it is full it starts again. */
final class BitmapAtlas implements AutoCloseable {
    private static final int SIDE = 2048;

    private final Texture texture = new Texture(Texture.Format.RGBA, SIDE, SIDE).smooth();
    private Object sheet = new Object();
    private int nextX;
    private int rowTop;
    private int rowHeight;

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
        if (nextX + width > SIDE) {
            nextX = 0;
            rowTop += rowHeight;
            rowHeight = 0;
        }
        if (rowTop + height > SIDE) {
            return false;
        }
        ByteBuffer texels = ByteBuffer.allocate(width * height * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < width * height; at++) {
            texels.putInt(Colours.premultiplied(bitmap.colourAt(at % width - 1, at / width - 1)));
        }
        bind();
        texture.write(nextX, rowTop, width, height, texels.array());
        bitmap.sheet = sheet;
        bitmap.atlasX = nextX + 1;
        bitmap.atlasY = rowTop + 1;
        nextX += width;
        rowHeight = Math.max(rowHeight, height);
        return true;
    }

    void clear() {
        sheet = new Object();
        nextX = 0;
        rowTop = 0;
        rowHeight = 0;
    }

    @Override
    public void close() {
        texture.close();
    }
}
