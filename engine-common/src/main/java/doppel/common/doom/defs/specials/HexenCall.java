package doppel.common.doom.defs.specials;

import java.util.List;

/**
 * What a line of a Hexen-format or ZDoom map has beside its special's number.
 *
 * @param activation the bits here, which say what sets it off
 * @param args five of them
 */
public record HexenCall(int activation, List<Integer> args) {
    public static final int ARGS = 5;

    /** Of a line in Doom's format. */
    public static final HexenCall NONE = new HexenCall(0, List.of(0, 0, 0, 0, 0));

    /** Added to a special's number in the tables, which keeps it apart from Doom's and Boom's. */
    public static final int SPECIAL = 0x10000;

    /** Set on every line that has anything of this kind, whatever else it has. */
    public static final int PRESENT = 1;

    public static final int REPEATS = 1 << 1;
    public static final int PLAYER_CROSSES = 1 << 2;
    public static final int MONSTER_CROSSES = 1 << 3;
    public static final int MISSILE_CROSSES = 1 << 4;
    public static final int PLAYER_USES = 1 << 5;
    public static final int MONSTER_USES = 1 << 6;
    public static final int PLAYER_PUSHES = 1 << 7;

    /** A player's bullet or any missile hits it. */
    public static final int IMPACT = 1 << 8;

    public static final int MONSTER_SHOOTS = 1 << 9;
    public static final int USED_FROM_BEHIND = 1 << 10;
    public static final int FRONT_ONLY = 1 << 11;
    public static final int TRANSLUCENT = 1 << 12;

    /** Above this bit is the number of a lock that the line has by itself. */
    public static final int LOCK_SHIFT = 16;

    public boolean has(int anyOfBits) {
        return (activation & anyOfBits) != 0;
    }
}
