package doppel.common.doom.world;

import doppel.common.Codes;
import java.util.List;

/** What the green of a player's sprite is turned into. The first four are Doom's. */
public enum PlayerColour {
    GREEN(0x70, 0x5BBF4B),
    INDIGO(0x60, 0x9F9F9F),
    BROWN(0x40, 0xBF7B4B),
    RED(0x20, 0xE04040),
    BLUE(0xC0, 0x6F6FFF),
    ORANGE(0xD0, 0xFF8F3B),
    WHITE(0x50, 0xE7E7E7),
    PINK(0x10, 0xE78F8F);

    /** The first of the 16 palette entries that are replaced. */
    public static final int SPRITE_RAMP = 0x70;

    public static final List<PlayerColour> ALL = List.of(values());
    public static final Codes<PlayerColour> CODES = new Codes<>(ALL, GREEN);

    private final int ramp;
    private final int rgb;

    PlayerColour(int ramp, int rgb) {
        this.ramp = ramp;
        this.rgb = rgb;
    }

    /** The first of its 16 entries in Doom's palette, from light to dark. */
    public int ramp() {
        return ramp;
    }

    /** For names and map markers, as 0xRRGGBB. */
    public int rgb() {
        return rgb;
    }
}
