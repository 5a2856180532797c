package doppel.common.doom.map;

/** Conversions that every map format shares. */
final class MapValues {
    private static final int EIGHTH_TURN_DEGREES = 45;
    private static final int EIGHTH_TURN = 1 << 29;

    private MapValues() {}

    /** Doom faces a thing along one of eight directions, rounding toward zero. */
    static int angle(int degrees) {
        return degrees / EIGHTH_TURN_DEGREES * EIGHTH_TURN;
    }

    /** To Doom, any name that starts with a dash is no texture. */
    static String textureName(String stored) {
        return stored.startsWith("-") ? "" : stored;
    }
}
