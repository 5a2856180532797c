package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.AiState;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Population;
import org.jspecify.annotations.Nullable;

/** MBF21's actions that spawn a thing, change flags or choose a frame. They take their figures from the frame's arguments. */
final class Mbf21Actions {
    private final Actors actors;
    private final DoomWorld doom;
    private final Population population;

    Mbf21Actions(Actors actors) {
        this.actors = actors;
        this.doom = actors.doom();
        this.population = actors.population();
    }

    /** The place and the speed are given forwards, leftwards and upwards of the way that the new thing faces. */
    void spawn(Thing parent, FrameDef frame) {
        if (!doom.definitions().hasThing(frame.arg(0)) || !population.mayBreed(parent)) {
            return;
        }
        // A missile's step of this tic has yet to be tested against the walls.
        int before = doom.tic() - 1;
        int angle = parent.angle() + frame.angleArg(1);
        Thing child = population.spawn(
                frame.arg(0),
                parent.x(before) + eastward(angle, frame.arg(2), frame.arg(3)),
                parent.y(before) + northward(angle, frame.arg(2), frame.arg(3)),
                parent.z(before) + frame.arg(4));
        child.setAngle(angle);
        child.setMomentum(
                eastward(angle, frame.arg(5), frame.arg(6)),
                northward(angle, frame.arg(5), frame.arg(6)),
                frame.arg(7));
        actors.missiles().relaunch(child);
        if (isProjectile(child)) {
            AiState mind = parent.mind();
            child.mind().setTarget(isProjectile(parent) ? mind.target() : parent);
            child.mind().setTracer(isProjectile(parent) ? mind.tracer() : mind.target());
        }
    }

    private static int eastward(int angle, int forwards, int leftwards) {
        return Bearings.alongX(angle, forwards) - Bearings.alongY(angle, leftwards);
    }

    private static int northward(int angle, int forwards, int leftwards) {
        return Bearings.alongY(angle, forwards) + Bearings.alongX(angle, leftwards);
    }

    /** By its type, since a missile that has burst has lost the flag. */
    private static boolean isProjectile(Thing thing) {
        return thing.def().has(Flags.MISSILE | Flags.BOUNCES);
    }

    void explode(Thing thing, FrameDef frame) {
        actors.blasts().explode(thing, thing.mind().target(), frame.arg(0), frame.arg(1));
    }

    void alert(Thing thing) {
        Thing target = thing.mind().target();
        if (target != null) {
            actors.noise().spread(thing, target);
        }
    }

    void jumpIfInSight(Thing thing, @Nullable Thing other, FrameDef frame) {
        jumpIf(
                other != null
                        && Bearings.isInView(thing, other, frame.angleArg(1))
                        && actors.space().sight().between(thing, other),
                thing,
                frame);
    }

    void jumpIfCloser(Thing thing, @Nullable Thing other, FrameDef frame) {
        jumpIf(other != null && Bearings.roughDistance(thing, other) < frame.arg(1), thing, frame);
    }

    void jumpIfHealthBelow(Thing thing, FrameDef frame) {
        jumpIf(thing.health() < frame.arg(1), thing, frame);
    }

    void jumpIfFlagsSet(Thing thing, FrameDef frame) {
        jumpIf((frame.arg(1) & ~flagsOf(thing)) == 0 && (frame.arg(2) & ~thing.mbf21Flags()) == 0, thing, frame);
    }

    private void jumpIf(boolean condition, Thing thing, FrameDef frame) {
        if (condition) {
            actors.animator().jump(thing, frame.arg(0));
        }
    }

    void addFlags(Thing thing, FrameDef frame) {
        setFlags(thing, flagsOf(thing) | frame.arg(0), thing.mbf21Flags() | frame.arg(1));
    }

    void removeFlags(Thing thing, FrameDef frame) {
        setFlags(thing, flagsOf(thing) & ~frame.arg(0), thing.mbf21Flags() & ~frame.arg(1));
    }

    /** As a patch sees them: with two that are kept in the mind. */
    private static int flagsOf(Thing thing) {
        return thing.flags()
                | (thing.mind().is(Mood.PROVOKED) ? Flags.JUSTHIT : 0)
                | (thing.mind().is(Mood.SPENT) ? Flags.JUSTATTACKED : 0);
    }

    private void setFlags(Thing thing, int flags, int mbf21Flags) {
        if (((flags ^ thing.flags()) & Flags.TRANSLATION) != 0) {
            thing.setColour(PlayerColour.CODES.of((flags & Flags.TRANSLATION) >>> Flags.TRANSLATION_SHIFT));
        }
        thing.mind().setMood(Mood.PROVOKED, (flags & Flags.JUSTHIT) != 0);
        thing.mind().setMood(Mood.SPENT, (flags & Flags.JUSTATTACKED) != 0);
        population.setFriend(thing, (flags & Flags.FRIEND) != 0);
        thing.setFlags(flags & ~(Flags.JUSTHIT | Flags.JUSTATTACKED));
        thing.setMbf21Flags(mbf21Flags);
        actors.missiles().relaunch(thing);
        actors.motion().refresh(thing);
    }
}
