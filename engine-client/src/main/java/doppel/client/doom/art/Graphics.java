package doppel.client.doom.art;

import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.TextureDefinition;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes the content's lumps. Whatever is damaged is reported and comes back empty. */
final class Graphics {
    /** How many times over a texture's patches may cover the largest picture. */
    private static final long MOST_LAYERS = 8;

    private final Content content;
    private final Palette palette;
    private final Consumer<String> warn;
    private final Map<Lump, Optional<Picture>> decoded = new HashMap<>();
    private final Map<Lump, Optional<Picture>> mirrored = new HashMap<>();
    private @Nullable PngDecoder png;
    private long pixelsLeft;

    /** A few bytes can describe a huge picture, so decoding stops once the budget is spent. */
    Graphics(Content content, Palette palette, long budgetPixels, Consumer<String> warn) {
        this.pixelsLeft = budgetPixels;
        this.content = content;
        this.palette = palette;
        this.warn = warn;
    }

    Optional<Picture> decode(Lump lump) {
        return decoded.computeIfAbsent(lump, this::read);
    }

    Optional<Picture> decodeMirrored(Lump lump) {
        return mirrored.computeIfAbsent(lump, key -> decode(key).map(picture -> counted(picture.mirrored())));
    }

    private Optional<Picture> read(Lump lump) {
        try {
            requireBudget();
            ByteBuffer data = lump.data();
            if (PngDecoder.isPng(data)) {
                png = png != null ? png : new PngDecoder(palette);
                return Optional.of(counted(png.decode(data)));
            }
            boolean flat = lump.namespace() == Namespace.FLATS;
            return Optional.of(counted(flat ? FlatDecoder.decode(data) : PatchDecoder.decode(data)));
        } catch (DoppelException e) {
            warn.accept(lump + " cannot be shown: " + e.getMessage());
            return Optional.empty();
        }
    }

    private void requireBudget() {
        if (pixelsLeft <= 0) {
            throw new DoppelException("the graphics so far have used all the memory that they may");
        }
    }

    private Picture counted(Picture picture) {
        pixelsLeft -= picture.area();
        return picture;
    }

    /** The first lump of that name in any of the namespaces. */
    Optional<Lump> find(String name, Namespace... namespaces) {
        return Arrays.stream(namespaces)
                .flatMap(namespace -> content.lump(namespace, name).stream())
                .findFirst();
    }

    /** Lays a texture's patches over each other. If any cannot be had, the stand-in shows in the gaps. */
    Picture compose(TextureDefinition texture, Supplier<Picture> standIn) {
        try {
            requireBudget();
            return counted(layered(texture, standIn));
        } catch (DoppelException e) {
            warn.accept("texture " + texture.name() + " cannot be shown: " + e.getMessage());
            return standIn.get();
        }
    }

    private Picture layered(TextureDefinition texture, Supplier<Picture> standIn) {
        int width = texture.width();
        short[] pixels = Picture.clearPixels(width, texture.height());
        if (texture.patches().isEmpty()) {
            throw new DoppelException("it has no patches");
        }
        boolean whole = true;
        long work = 0;
        for (TextureDefinition.Patch patch : texture.patches()) {
            Optional<Picture> picture = patch(patch.name());
            int area = picture.map(Picture::area).orElse(0);
            work += patch.y() < 0 ? area : Math.min(pixels.length, area);
            if (work > MOST_LAYERS * Picture.MAX_PIXELS) {
                throw new DoppelException("its patches cover it too many times over");
            }
            picture.ifPresent(found -> draw(found, patch.x(), patch.y(), pixels, width));
            whole &= picture.isPresent();
        }
        if (!whole) {
            fillGaps(pixels, width, standIn.get());
        }
        return new Picture(width, 0, 0, pixels);
    }

    private Optional<Picture> patch(String name) {
        Optional<Lump> lump = find(name, Namespace.GLOBAL, Namespace.TEXTURES, Namespace.SPRITES, Namespace.FLATS);
        if (lump.isEmpty()) {
            warn.accept("patch " + name + " is missing");
        }
        return lump.flatMap(this::decode);
    }

    /**
     * Doom does not crop a run of pixels that starts above its texture: it starts it at the top, and ends it where it
     * would have ended unless nothing else is there. Maps are aligned to that.
     */
    private static void draw(Picture patch, int left, int top, short[] pixels, int width) {
        int endX = Math.min(patch.width(), width - left);
        int endY = Math.min(patch.height(), pixels.length / width - top);
        for (int x = Math.max(0, -left); x < endX; x++) {
            for (int first = 0, end = 0; first < endY; first = ++end) {
                while (end < endY && patch.index(x, end) != Picture.CLEAR) {
                    end++;
                }
                int start = Math.max(0, top + first);
                int stop = top + end > 0 ? Math.min(start + end - first, pixels.length / width) : 0;
                for (int row = start; row < stop; row++) {
                    if (row < top + end || pixels[row * width + left + x] == Picture.CLEAR) {
                        pixels[row * width + left + x] = (short) patch.index(x, first + row - start);
                    }
                }
            }
        }
    }

    private static void fillGaps(short[] pixels, int width, Picture filler) {
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == Picture.CLEAR) {
                pixels[i] = (short) filler.index(i % width % filler.width(), i / width % filler.height());
            }
        }
    }
}
