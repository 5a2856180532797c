package doppel.server.doom.monsters;

import static doppel.common.doom.world.AiState.STUCK;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.physics.Contact;
import doppel.common.doom.physics.ThingGrid;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.ThingMovement;
import java.util.ArrayList;
import java.util.List;

/** A monster's steps: in one of eight headings, kept for a while or until something is in the way. */
final class MonsterMovement {

    private static final int HEADINGS = 8;
    private static final int EAST = 0;
    private static final int NORTH = 2;
    private static final int WEST = 4;
    private static final int SOUTH = 6;
    private static final int DIAGONAL = 47_000;
    private static final int[] EASTWARD = {Fixed.ONE, DIAGONAL, 0, -DIAGONAL, -Fixed.ONE, -DIAGONAL, 0, DIAGONAL, 0};
    private static final int[] NORTHWARD = {0, DIAGONAL, Fixed.ONE, DIAGONAL, 0, -DIAGONAL, -Fixed.ONE, -DIAGONAL, 0};

    /** A target this close to level with the monster gives it no reason to move along that axis. */
    private static final int DEAD_ZONE = Fixed.of(10);

    private static final int FRIEND_DISTANCE = Fixed.of(128);

    private final Actors actors;
    private final Dice dice;
    private final ThingGrid grid;
    private final List<Thing> neighbours = new ArrayList<>();

    /** The headings still worth trying, best first, as one hexadecimal digit each from the low end. */
    private long choices;

    private int choiceCount;
    private int considered;

    MonsterMovement(Actors actors) {
        this.actors = actors;
        this.dice = actors.doom().dice();
        this.grid = actors.space().grid();
    }

    static int nextX(Thing monster) {
        return stepFrom(
                monster.x(), monster.def().speed(), EASTWARD[monster.mind().heading()]);
    }

    static int nextY(Thing monster) {
        return stepFrom(
                monster.y(), monster.def().speed(), NORTHWARD[monster.mind().heading()]);
    }

    private static int stepFrom(int from, int speed, int direction) {
        return Bearings.snap(from + speed * direction);
    }

    /** Turns by an eighth towards its heading. */
    static void turn(Thing monster) {
        if (monster.mind().heading() != STUCK) {
            int angle = monster.angle() & -Angles.DEGREES_45;
            int off = angle - monster.mind().heading() * Angles.DEGREES_45;
            monster.setAngle(angle - Integer.signum(off) * Angles.DEGREES_45);
        }
    }

    /** Takes a step, or deals with what is in the way by floating or by using it. Returns whether that got anywhere. */
    boolean step(Thing monster) {
        if (monster.mind().heading() == STUCK) {
            return false;
        }
        if (actors.motion().tryMove(monster, nextX(monster), nextY(monster))) {
            monster.mind().setMood(Mood.CHANGING_HEIGHT, false);
            if (!monster.has(Flags.FLOAT)) {
                monster.setZ(monster.floorZ());
            } else if (monster.z() != monster.floorZ()) {
                actors.population().setMoving(monster, true);
            }
            return true;
        }
        Contact contact = actors.motion().contact();
        if (monster.has(Flags.FLOAT) && contact.fitsAtOtherHeight()) {
            monster.setZ(monster.z()
                    + (monster.z() < contact.floorZ() ? ThingMovement.FLOAT_SPEED : -ThingMovement.FLOAT_SPEED));
            monster.mind().setMood(Mood.CHANGING_HEIGHT, true);
            actors.population().setMoving(monster, true);
            return true;
        }
        return useWhatBlocks(monster, contact);
    }

    private boolean useWhatBlocks(Thing monster, Contact contact) {
        List<Line> lines = contact.specialLines();
        boolean used = false;
        for (int index = lines.size() - 1; index >= 0; index--) {
            used |= actors.specials().useLine(lines.get(index), monster);
        }
        if (used) {
            monster.mind().setHeading(STUCK);
        }
        return used;
    }

    /** Sets off towards a target by the best heading that is free. Turning back is the last resort. */
    void headFor(Thing monster, Thing target) {
        int back = monster.mind().heading() == STUCK ? STUCK : (monster.mind().heading() + HEADINGS / 2) % HEADINGS;
        rankHeadings(monster, target, back);
        int crowded = crowdedHeadings(monster);
        long left = choices;
        for (int count = choiceCount; count > 0; count--, left >>= 4) {
            int heading = (int) (left & 15);
            if ((crowded & (1 << heading)) == 0) {
                monster.mind().setHeading(heading);
                if (step(monster)) {
                    monster.mind().setSteps(dice.below(16));
                    return;
                }
            }
        }
        monster.mind().setHeading(STUCK);
    }

    /** The bits of the headings that a solid neighbour bars. In a horde, one look around saves eight steps that fail. */
    private int crowdedHeadings(Thing monster) {
        if (monster.has(Flags.NOCLIP | Flags.MISSILE) || !monster.has(Flags.SOLID) || monster.isPlayer()) {
            return 0;
        }
        int x = monster.x();
        int y = monster.y();
        int speed = monster.def().speed();
        int crowded = 0;
        grid.collect(x, y, monster.radius() + Fixed.of(speed), neighbours);
        for (int index = 0; index < neighbours.size() && crowded != (1 << HEADINGS) - 1; index++) {
            Thing other = neighbours.get(index);
            if (other != monster && (other.flags() & (Flags.SOLID | Flags.TOUCHY)) == Flags.SOLID) {
                long otherX = other.x();
                long otherY = other.y();
                int touching = monster.radius() + other.radius();
                for (int heading = 0; heading < HEADINGS; heading++) {
                    long dx = Math.abs(otherX - stepFrom(x, speed, EASTWARD[heading]));
                    long dy = Math.abs(otherY - stepFrom(y, speed, NORTHWARD[heading]));
                    crowded |= Math.max(dx, dy) < touching ? 1 << heading : 0;
                }
            }
        }
        return crowded;
    }

    private void rankHeadings(Thing monster, Thing target, int back) {
        int sign = backsAway(monster, target) ? -1 : 1;
        long dx = sign * ((long) target.x() - monster.x());
        long dy = sign * ((long) target.y() - monster.y());
        int across = Math.abs(dx) <= DEAD_ZONE ? STUCK : dx > 0 ? EAST : WEST;
        int along = Math.abs(dy) <= DEAD_ZONE ? STUCK : dy > 0 ? NORTH : SOUTH;
        choices = 0;
        choiceCount = 0;
        considered = 1 << STUCK | 1 << back;

        if (across != STUCK && along != STUCK) {
            consider(across == EAST && along == SOUTH ? SOUTH + 1 : (across + along) / 2);
        }
        boolean alongFirst = Math.abs(dy) > Math.abs(dx) || dice.roll() > 200;
        consider(alongFirst ? along : across);
        consider(alongFirst ? across : along);
        consider(monster.mind().heading());
        boolean leftwards = dice.below(2) == 0;
        for (int turn = 0; turn < HEADINGS; turn++) {
            consider(leftwards ? turn : HEADINGS - 1 - turn);
        }
        if (back != STUCK) {
            choices |= (long) back << (4 * choiceCount++);
        }
    }

    /** A friend keeps out of its own side's way, and a map may have those that can shoot keep clear of fists and claws. */
    private boolean backsAway(Thing monster, Thing target) {
        if (MonsterSenses.areFriends(monster, target)) {
            return Bearings.roughDistance(monster, target) < FRIEND_DISTANCE;
        }
        return actors.doom().match().has(Quirk.MONSTERS_BACK_AWAY)
                && monster.def().attackFrame() != 0
                && monster.type() != Types.LOST_SOUL
                && monster.isFriend() != target.isFriend()
                && Bearings.roughDistance(monster, target) < dangerZoneOf(target);
    }

    private long dangerZoneOf(Thing target) {
        Player player = actors.doom().playerOf(target);
        if (player == null) {
            return target.def().attackFrame() == 0 ? 2L * target.def().meleeRange() : 0;
        }
        return actors.doom().definitions().weapon(player.weapon()).has(WeaponDef.FLEEMELEE)
                ? 3L * target.def().meleeRange()
                : 0;
    }

    private void consider(int heading) {
        if ((considered & (1 << heading)) == 0) {
            considered |= 1 << heading;
            choices |= (long) heading << (4 * choiceCount++);
        }
    }
}
