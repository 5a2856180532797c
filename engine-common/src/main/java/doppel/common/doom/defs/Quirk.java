package doppel.common.doom.defs;

import static doppel.common.doom.defs.Complevel.AUTO;
import static doppel.common.doom.defs.Complevel.BOOM;
import static doppel.common.doom.defs.Complevel.MBF;
import static doppel.common.doom.defs.Complevel.MBF21;
import static doppel.common.doom.defs.Complevel.VANILLA;

import java.util.Set;

/**
 * A behaviour on which Doom's engines differ. Version 1.0 had none of these, so its saves play on as they did. A match
 * holds a bit for each, by ordinal: add at the end.
 */
public enum Quirk {
    /** MBF21's line flags, sector types and scrollers work. */
    MBF21_MAPS("", AUTO, MBF21),
    /** Boom's triggers, scrollers, forces and flags mean nothing. */
    NO_BOOM_MAPS("", VANILLA),
    /** Walking over one of Boom's generalised crushers does nothing. */
    NO_WALK_OVER_CRUSHERS("", BOOM, MBF),
    /** A line that is walked over or shot once is spent even if nothing comes of it. */
    LINES_ALWAYS_SPENT("", VANILLA),
    /** A sector whose floor moves cannot move its ceiling meanwhile, nor the reverse. */
    ONE_MOVER("", VANILLA),
    /** Tag zero matches every untagged sector. */
    ZERO_TAGS("comp_zerotags 1", VANILLA),
    /** One staircase can hide another with the same tag. */
    DOOM_STAIRS("comp_stairs 1", VANILLA),
    /** Neighbours and the shortest texture are found as Doom finds them. */
    DOOM_SEARCHES("comp_model 1", VANILLA),
    /** A floor cannot sink while something on it is stuck in the ceiling. */
    STUCK_FLOORS("comp_floors 1", VANILLA),
    /** A floor stops at its ceiling and a ceiling at its floor, and a crushing floor waits for its victim. */
    PLANES_STOP("comp_floors 0", BOOM, MBF, MBF21),
    /** A conveyor carries a living monster over a ledge. */
    CARRIED_OFF_LEDGES("", AUTO, BOOM, MBF, MBF21),
    /** So does a blast or a blow. */
    KNOCKED_OFF_LEDGES("comp_ledgeblock 0", BOOM, MBF),
    /** A voodoo doll keeps pace with a slow conveyor while its player holds a key of movement. */
    DOLLS_KEEP_PACE("comp_voodooscroller 0", AUTO, BOOM, MBF21),
    /** Not even on MAP30 does a monster that takes a teleporter kill what is in its way. */
    NO_MONSTER_TELEFRAGS("comp_telefrag 0", MBF, MBF21),
    /** A dead player, or their doll, cannot leave the map. */
    NO_DEAD_EXITS("comp_zombie 0"),
    /** The line flag 0x800 is not taken for an old editor's noise. */
    NO_RESERVED_FLAG("comp_reservedlineflag 0"),
    /** A monster that can shoot keeps its distance from close combat. */
    MONSTERS_BACK_AWAY("monster_backing 1"),
    /** A monster never turns on one of its own side. */
    NO_INFIGHTING("monster_infighting 0"),
    /** What MBF's {@code Spawn} makes is a friend only if its type is, whoever made it. */
    SPAWNS_KEEP_THEIR_SIDE("comp_friendlyspawn 0"),
    /** A map's flag for a friendly monster means nothing. */
    NO_FRIEND_FLAG("", VANILLA, BOOM),
    /** The weapons' flags decide which one a pickup brings up. */
    SWITCH_BY_FLAGS("", MBF21),
    /** A step that is busy, and so is left out, still adds to the height of those after it. */
    BUSY_STEPS_COUNT("comp_stairs 1", VANILLA, MBF);

    private final String option;

    @SuppressWarnings("ImmutableEnumChecker") // Made by Set.of.
    private final Set<Complevel> levels;

    Quirk(String option, Complevel... levels) {
        this.option = option;
        this.levels = Set.of(levels);
    }

    /** The line of an {@code OPTIONS} lump that turns it on, or empty. The other value turns it off. */
    public String option() {
        return option;
    }

    public boolean isUsualIn(Complevel level) {
        return levels.contains(level);
    }
}
