package doppel.server.doom.fog;

import java.util.BitSet;

/** A slot whose thing would give a player's place away: their body, or a missile of theirs. */
final class Suspect {
    /** The side of a slot that holds no secret now. */
    static final int NOBODY = -1;

    static final int SPECTATORS = -2;

    /** Dense, so that a viewpoint's verdicts are a short array. */
    final int number;

    final Whereabouts whereabouts = new Whereabouts();

    /** The slots of the players who have had this missile in view. It has nothing left to tell them. */
    final BitSet witnesses = new BitSet();

    /** Whose it is. Allies have the same number. */
    int side = NOBODY;

    boolean isMissile;

    Suspect(int number) {
        this.number = number;
    }
}
