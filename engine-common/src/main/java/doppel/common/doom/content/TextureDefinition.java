package doppel.common.doom.content;

import java.util.List;

/** A wall texture: pictures laid over each other in order. Sizes and positions are in pixels. */
public record TextureDefinition(String name, int width, int height, List<Patch> patches) {
    /** The name is that of a lump, usually a global one. It is empty where the file names none. */
    public record Patch(String name, int x, int y) {}
}
