package doppel.client.doom.hud;

import doppel.client.doom.art.Art;
import doppel.client.doom.art.Palette;
import doppel.client.doom.art.Picture;
import doppel.client.platform.canvas.Bitmap;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.widget.Lettering;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's pictures, made fit for a canvas. */
public final class Pictures {
    /** Doom's 320 by 200 pixels filled a 4:3 screen, so each is this much taller than wide. */
    static final float PIXEL_ASPECT = 1.2f;

    /** A picture with its origin, which is that far inside its top left corner. */
    record Patch(Bitmap bitmap, int left, int top) {
        int width() {
            return bitmap.width();
        }

        int height() {
            return bitmap.height();
        }

        /** Draws it as large as fits in a box, in the middle, ignoring its origin. */
        void drawWithin(Canvas canvas, float x, float y, float boxWidth, float boxHeight, int tint) {
            drawCentred(
                    canvas,
                    x + boxWidth / 2,
                    y + boxHeight / 2,
                    Math.min(boxWidth / width(), boxHeight / tall()),
                    tint);
        }

        /** Covers the canvas, cropping what does not fit. */
        void cover(Canvas canvas, int tint) {
            float scale = Math.max(canvas.width() / width(), canvas.height() / tall());
            drawCentred(canvas, canvas.width() / 2, canvas.height() / 2, scale, tint);
        }

        private void drawCentred(Canvas canvas, float x, float y, float scale, int tint) {
            canvas.image(
                    bitmap, x - width() * scale / 2, y - tall() * scale / 2, width() * scale, tall() * scale, tint);
        }

        private float tall() {
            return height() * PIXEL_ASPECT;
        }

        /** Repeats it over a box, from the box's top left; the last row and column may overhang. */
        void tile(Canvas canvas, float x, float y, float boxWidth, float boxHeight, float scale, int tint) {
            for (float top = y; top < y + boxHeight; top += height() * scale) {
                for (float left = x; left < x + boxWidth; left += width() * scale) {
                    canvas.image(bitmap, left, top, width() * scale, height() * scale, tint);
                }
            }
        }
    }

    private final Art art;
    private final IdentityHashMap<Picture, Patch> converted = new IdentityHashMap<>();
    private final Map<String, Optional<Patch>> named = new HashMap<>();
    private final Lettering lettering;

    public Pictures(Art art) {
        this.art = art;
        lettering = new PixelLettering(art);
    }

    /** The game's own capitals. */
    public Lettering lettering() {
        return lettering;
    }

    /** Null when the game has no such picture. */
    @Nullable
    Patch find(String name) {
        Optional<Patch> patch = named.get(name);
        if (patch == null) {
            patch = art.has(name) ? Optional.of(convert(art.picture(name))) : Optional.empty();
            named.put(name, patch);
        }
        return patch.orElse(null);
    }

    Patch flat(String name) {
        return convert(art.flat(name));
    }

    /** A sprite's first frame, from the front. */
    Patch icon(String sprite) {
        return convert(art.sprite(sprite, 0, 0));
    }

    Patch sprite(String name, int frame) {
        return convert(art.sprite(name, frame, 0));
    }

    private Patch convert(Picture picture) {
        Patch patch = converted.get(picture);
        if (patch == null) {
            Palette palette = art.palette();
            Bitmap bitmap = new Bitmap(picture.width(), picture.height(), (x, y) -> {
                int index = picture.index(x, y);
                return index == Picture.CLEAR ? Colours.CLEAR : Colours.BLACK | palette.rgb(index);
            });
            patch = new Patch(bitmap, picture.leftOffset(), picture.topOffset());
            converted.put(picture, patch);
        }
        return patch;
    }
}
