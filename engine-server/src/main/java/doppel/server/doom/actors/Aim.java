package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Finds what a shot in one direction could hit, and the slope that hits it. The result stays until the next search. */
public final class Aim {
    /** How far up and down it looks: as far as the edges of Doom's screen. */
    private static final int WINDOW = Fixed.ONE * 100 / 160;

    private final LineOfFire shot;
    private @Nullable Thing target;
    private int slope;
    private boolean passedFriend;

    public Aim(Space space, Rewind rewind, Damage damage) {
        shot = new LineOfFire(space, rewind, damage);
    }

    /** Searches around the horizon, in the present. */
    public boolean search(Thing shooter, int angle, int range) {
        return search(shooter, angle, range, 0, 0);
    }

    /** @param lookSlope where the shooter looks, which is also the result if there is no target */
    public boolean search(Thing shooter, int angle, int range, int lookSlope, int lag) {
        // A player aims at a friendly monster only when there is nothing else to aim at.
        passedFriend = false;
        return search(shooter, angle, range, lookSlope, lag, shooter.isPlayer())
                || (passedFriend && search(shooter, angle, range, lookSlope, lag, false));
    }

    /** The same, never at a friendly monster. */
    public boolean searchPastFriends(Thing shooter, int angle, int range, int lookSlope, int lag) {
        return search(shooter, angle, range, lookSlope, lag, true);
    }

    private boolean search(Thing shooter, int angle, int range, int lookSlope, int lag, boolean skipsFriends) {
        target = null;
        slope = lookSlope;
        int lowest = lookSlope - WINDOW;
        int highest = lookSlope + WINDOW;
        shot.cast(shooter, angle, range, lag);
        while (lowest < highest && shot.next()) {
            Line line = shot.line();
            Thing thing = shot.thing();
            if (line != null) {
                Sector back = line.seenThrough();
                if (back == null || line.openBottom() >= line.openTop()) {
                    return false;
                }
                lowest = Math.max(lowest, shot.lowestThrough(line, back));
                highest = Math.min(highest, shot.highestThrough(line, back));
            } else if (thing != null && skipsFriends && thing.has(Flags.FRIEND) && !thing.isPlayer()) {
                passedFriend = true;
            } else if (thing != null) {
                int feet = Math.max(lowest, shot.slopeToFeet(thing));
                int head = Math.min(highest, shot.slopeToHead(thing));
                if (feet <= head) {
                    target = thing;
                    slope = (feet + head) / 2;
                    return true;
                }
            }
        }
        return false;
    }

    public @Nullable Thing target() {
        return target;
    }

    public int slope() {
        return slope;
    }
}
