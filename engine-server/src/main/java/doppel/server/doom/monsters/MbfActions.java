package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Blasts;
import doppel.server.doom.actors.Muzzle;
import doppel.server.doom.actors.Population;

/** MBF's actions, which only patches use. Most take their figures from the frame's two parameters. */
final class MbfActions {
    private static final int MUSHROOM_GRID = 8;
    private static final int MAX_MUSHROOM_SIZE = 128;

    private final Actors actors;
    private final DoomWorld doom;
    private final Dice dice;
    private final Population population;

    MbfActions(Actors actors) {
        this.actors = actors;
        this.doom = actors.doom();
        this.dice = doom.dice();
        this.population = actors.population();
    }

    void explode(Thing thing, int strength) {
        actors.blasts().explode(thing, thing.mind().target(), strength);
    }

    /** An explosion that throws a fountain of fireballs, wider the more damage the thing does. */
    void mushroom(Thing thing, FrameDef frame) {
        explode(thing, Blasts.ROCKET_DAMAGE);
        int size = Math.min(MAX_MUSHROOM_SIZE, thing.def().damage());
        int slope = frame.first() != 0 ? frame.first() : Fixed.of(4);
        int pace = frame.second() != 0 ? frame.second() : Fixed.ONE / 2;
        for (int x = -size; x <= size; x += MUSHROOM_GRID) {
            for (int y = -size; y <= size && thing.exists() && population.mayBreed(thing); y += MUSHROOM_GRID) {
                Thing ball =
                        actors.missiles().fire(thing, Types.MANCUBUS_FIREBALL, Angles.of(x, y), slope, Muzzle.STRAIGHT);
                int before = doom.tic() - 1;
                ball.setPosition(ball.x(before), ball.y(before), ball.z(before));
                ball.setFlag(Flags.NOGRAVITY, false);
                ball.setMomentum(
                        Fixed.multiply(ball.momentumX(), pace),
                        Fixed.multiply(ball.momentumY(), pace),
                        Fixed.multiply(ball.momentumZ(), pace));
            }
        }
    }

    void spawn(Thing thing, FrameDef frame) {
        if (doom.definitions().hasThing(frame.first()) && population.mayBreed(thing)) {
            Thing child = population.spawn(frame.first(), thing.x(), thing.y(), thing.z() + Fixed.of(frame.second()));
            if (!doom.match().has(Quirk.SPAWNS_KEEP_THEIR_SIDE)) {
                population.setFriend(child, thing.has(Flags.FRIEND));
            }
        }
    }

    void playSound(Thing thing, FrameDef frame) {
        actors.emitter().sound(thing, frame.first(), frame.second() != 0 ? Channel.EVERYWHERE : Channel.VOICE);
    }

    void jumpByChance(Thing thing, FrameDef frame) {
        if (dice.roll() < frame.second()) {
            population.animator().jump(thing, frame.first());
        }
    }
}
