package doppel.common.doom.patch;

import java.util.Locale;

/** What a block of a patch changes, such as Thing 12. */
record PatchTarget(Kind kind, int number) {
    enum Kind {
        THING,
        FRAME,
        WEAPON,
        AMMO,
        SOUND,
        MISC
    }

    @Override
    public String toString() {
        return kind.name().charAt(0) + kind.name().substring(1).toLowerCase(Locale.ROOT) + " " + number;
    }
}
