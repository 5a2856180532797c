package doppel.common.doom.bots.route;

/** Packs a line that a moving box touches with how it touches it. */
final class LineContact {
    /** The box overlaps the line where it starts. */
    static final int RESTING = 1;
    /** The box's centre passes through the line. */
    static final int CROSSED = 2;
    /** The centre starts behind the line. */
    static final int FROM_BACK = 4;

    private static final int FLAG_BITS = 3;

    private LineContact() {}

    static int of(int line, int flags) {
        return line << FLAG_BITS | flags;
    }

    static int line(int contact) {
        return contact >>> FLAG_BITS;
    }

    static boolean is(int contact, int flag) {
        return (contact & flag) != 0;
    }
}
