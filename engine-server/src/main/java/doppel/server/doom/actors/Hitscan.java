package doppel.server.doom.actors;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.specials.Specials;
import org.jspecify.annotations.Nullable;

/** Bullets and blows, which land at once. */
public final class Hitscan {
    public static final int MELEE_RANGE = ThingDef.USUAL_MELEE_RANGE;
    public static final int BULLET_RANGE = Fixed.of(2048);

    private static final int DULL_PUFF_FRAME = 95;
    private static final int MEDIUM_BLOOD_FRAME = 91;
    private static final int SMALL_BLOOD_FRAME = 92;

    /** How far into a puff or a spurt of blood to look for an action. */
    private static final int MARK_FRAMES = 16;

    private final Definitions definitions;
    private final Dice dice;
    private final LineOfFire shot;
    private final Specials specials;
    private final Population population;
    private final Damage damage;
    private final EventEmitter emitter;

    public Hitscan(
            DoomWorld doom,
            LineOfFire shot,
            Specials specials,
            Population population,
            Damage damage,
            EventEmitter emitter) {
        this.definitions = doom.definitions();
        this.dice = doom.dice();
        this.shot = shot;
        this.population = population;
        this.specials = specials;
        this.damage = damage;
        this.emitter = emitter;
    }

    /**
     * Returns the thing that was hit, if any.
     *
     * @param lag how far back in time the shooter saw the things
     */
    public @Nullable Thing fire(Thing shooter, int angle, int range, int slope, int amount, int lag) {
        shot.cast(shooter, angle, range, lag);
        while (shot.next()) {
            Line line = shot.line();
            Thing thing = shot.thing();
            if (line != null) {
                if (line.special() != 0) {
                    specials.shoot(line, shooter);
                }
                if (!passes(line, slope)) {
                    markSurface(line, slope, range);
                    return null;
                }
            } else if (thing != null && shot.slopeToFeet(thing) <= slope && slope <= shot.slopeToHead(thing)) {
                markVictim(thing, slope, range, amount);
                damage.strike(thing, shooter, shooter, amount);
                return thing;
            }
        }
        return null;
    }

    private boolean passes(Line line, int slope) {
        Sector back = line.seenThrough();
        return back != null && shot.lowestThrough(line, back) <= slope && slope <= shot.highestThrough(line, back);
    }

    /** Puts a puff on the wall, or on the floor or ceiling if the shot met that first. The sky takes none. */
    private void markSurface(Line line, int slope, int range) {
        Sector near = shot.nearSector(line);
        Sector far = line.beyond(near);
        int distance = shot.distance();
        int z = shot.zAt(distance, slope);
        boolean aboveFarSky = far != null && far.hasSky() && z > far.ceiling();
        if (near.hasSky() && (z > near.ceiling() || aboveFarSky)) {
            return;
        }
        if (z < near.floor() || z > near.ceiling()) {
            int toPlane = shot.distanceTo(z < near.floor() ? near.floor() : near.ceiling(), slope);
            distance = Math.max(0, Math.min(distance, toPlane));
        }
        show(Types.PUFF, puffFrame(range), distance - Fixed.of(4), slope);
    }

    private void markVictim(Thing victim, int slope, int range, int amount) {
        int distance = shot.distance() - Fixed.of(10);
        if (victim.has(Flags.NOBLOOD)) {
            show(Types.PUFF, puffFrame(range), distance, slope);
        } else {
            int large = definitions.thing(Types.BLOOD).spawnFrame();
            int frame = amount < 9 ? SMALL_BLOOD_FRAME : amount <= 12 ? MEDIUM_BLOOD_FRAME : large;
            show(Types.BLOOD, frame, distance, slope);
        }
    }

    /** A fist strikes no spark. */
    private int puffFrame(int range) {
        return range == MELEE_RANGE
                ? DULL_PUFF_FRAME
                : definitions.thing(Types.PUFF).spawnFrame();
    }

    private void show(int type, int frame, int distance, int slope) {
        int z = shot.zAt(distance, slope) + dice.spread() * (Fixed.ONE / 64);
        if (hasAction(frame) && population.maySpawn()) {
            Thing mark = population.spawn(type, shot.xAt(distance), shot.yAt(distance), z);
            population.animator().begin(mark, frame);
            population.push(mark, 0, 0, Fixed.of(type == Types.BLOOD ? 2 : 1));
        } else {
            emitter.effect(type, frame, shot.xAt(distance), shot.yAt(distance), z);
        }
    }

    /** A mark is left to the clients, unless a patch has given it something to do. */
    private boolean hasAction(int firstFrame) {
        int frame = firstFrame;
        for (int count = 0; count < MARK_FRAMES && frame != 0; count++) {
            if (definitions.frame(frame).action() != Action.NONE) {
                return true;
            }
            frame = definitions.frame(frame).next();
        }
        return false;
    }
}
