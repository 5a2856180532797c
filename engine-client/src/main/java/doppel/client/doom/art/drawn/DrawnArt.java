package doppel.client.doom.art.drawn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Every drawing, by the name that a WAD would give it. Names are in upper case. Not for several threads at once. */
public final class DrawnArt {
    private static final String UNKNOWN_SPRITE = "?";

    private final PixelFonts fonts = new PixelFonts();
    private final SpriteBook sprites = new SpriteBook();
    private final Recipes surfaces;
    private final Recipes pictures;
    private final StandIns textureStandIns;
    private final StandIns flatStandIns;

    public DrawnArt() {
        List<Words.Block> blocks = new ArrayList<>(Words.blocks("walls.txt"));
        blocks.addAll(Words.blocks("flats.txt"));
        surfaces = new Recipes(blocks, fonts);
        pictures = new Recipes(Words.blocks("pictures.txt"), fonts);
        List<Words.Block> standIns = Words.blocks("stand-ins.txt");
        textureStandIns = new StandIns(standIns.get(0).body());
        flatStandIns = new StandIns(standIns.get(1).body());
    }

    /** The textures and flats that are drawn under their own names. */
    public Set<String> surfaceNames() {
        return Set.copyOf(surfaces.names());
    }

    public Set<String> spriteNames() {
        return Set.copyOf(sprites.names());
    }

    /** The texture of that name, or the one that best fits it. */
    public Sheet texture(String name) {
        return surfaces.drawing(surfaces.names().contains(name) ? name : textureStandIns.choose(name));
    }

    /** The flat of that name, or the one that best fits it. */
    public Sheet flat(String name) {
        return surfaces.drawing(surfaces.names().contains(name) ? name : flatStandIns.choose(name));
    }

    /** Whether a sprite looks different from its eight sides. */
    public boolean turns(String sprite) {
        return sprites.names().contains(sprite) && sprites.turns(sprite);
    }

    /** Frame 0 is A, and rotation 0 faces the viewer. A name that is not one of Doom's gets a marker. */
    public Sheet sprite(String name, int frame, int rotation) {
        return sprites.draw(sprites.names().contains(name) ? name : UNKNOWN_SPRITE, frame, rotation);
    }

    /** A letter, a piece of the status bar or a screen. */
    public Optional<Sheet> picture(String name) {
        if (pictures.names().contains(name)) {
            return Optional.of(pictures.drawing(name));
        }
        return fonts.character(name).or(() -> DrawnFace.draw(name, pictures));
    }
}
