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
    private final Content content;
    private final Palette palette;
    private final Consumer<String> warn;
    private final Map<Lump, Optional<Picture>> decoded = new HashMap<>();
    private @Nullable PngDecoder png;

    Graphics(Content content, Palette palette, Consumer<String> warn) {
        this.content = content;
        this.palette = palette;
        this.warn = warn;
    }

    Optional<Picture> decode(Lump lump) {
        return decoded.computeIfAbsent(lump, this::read);
    }

    private Optional<Picture> read(Lump lump) {
        try {
            ByteBuffer data = lump.data();
            if (PngDecoder.isPng(data)) {
                png = png != null ? png : new PngDecoder(palette);
                return Optional.of(png.decode(data));
            }
            boolean flat = lump.namespace() == Namespace.FLATS;
            return Optional.of(flat ? FlatDecoder.decode(data) : PatchDecoder.decode(data));
        } catch (DoppelException e) {
            warn.accept(lump + " cannot be shown: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** The first lump of that name in any of the namespaces. */
    Optional<Lump> find(String name, Namespace... namespaces) {
        return Arrays.stream(namespaces)
                .flatMap(namespace -> content.lump(namespace, name).stream())
                .findFirst();
    }

    /** Lays a texture's patches over each other. If any cannot be had, the stand-in shows in the gaps. */
    Picture compose(TextureDefinition texture, Supplier<Picture> standIn) {
        int width = texture.width();
        short[] pixels;
        try {
            pixels = Picture.clearPixels(width, texture.height());
        } catch (DoppelException e) {
            warn.accept("texture " + texture.name() + " cannot be shown: " + e.getMessage());
            return standIn.get();
        }
        boolean whole = !texture.patches().isEmpty();
        if (!whole) {
            warn.accept("texture " + texture.name() + " has no patches");
        }
        for (TextureDefinition.Patch patch : texture.patches()) {
            Optional<Picture> picture = patch(patch.name());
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

    private static void draw(Picture patch, int left, int top, short[] pixels, int width) {
        int endX = Math.min(patch.width(), width - left);
        int endY = Math.min(patch.height(), pixels.length / width - top);
        for (int y = Math.max(0, -top); y < endY; y++) {
            for (int x = Math.max(0, -left); x < endX; x++) {
                if (patch.index(x, y) != Picture.CLEAR) {
                    pixels[(top + y) * width + left + x] = (short) patch.index(x, y);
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
