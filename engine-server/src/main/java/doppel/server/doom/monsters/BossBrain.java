package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Population;
import java.util.List;

/** The final boss: a spawner that spits cubes, which hatch into monsters, and a brain whose death ends the map. */
final class BossBrain {
    private record Hatchling(int type, int weight) {}

    /** The weights add up to 256. */
    private static final List<Hatchling> HATCHLINGS = List.of(
            new Hatchling(Types.IMP, 50),
            new Hatchling(Types.DEMON, 40),
            new Hatchling(Types.SPECTRE, 30),
            new Hatchling(Types.PAIN_ELEMENTAL, 10),
            new Hatchling(Types.CACODEMON, 30),
            new Hatchling(Types.ARCH_VILE, 2),
            new Hatchling(Types.REVENANT, 10),
            new Hatchling(Types.ARACHNOTRON, 20),
            new Hatchling(Types.MANCUBUS, 30),
            new Hatchling(Types.KNIGHT, 24),
            new Hatchling(Types.BARON, 10));

    private static final int BURST_FRAME = 799;

    private final Actors actors;
    private final DoomWorld doom;
    private final Dice dice;
    private final MonsterAi ai;
    private final Voices voices;
    private final Population population;

    BossBrain(Actors actors, MonsterAi ai, Voices voices) {
        this.actors = actors;
        this.doom = actors.doom();
        this.dice = doom.dice();
        this.ai = ai;
        this.voices = voices;
        this.population = actors.population();
    }

    /** Spits at each spawn spot in turn; on the two easy skills, only every other time. */
    void spit(Thing spawner) {
        Match match = doom.match();
        int turn = match.figure(Figure.CUBES);
        match.add(Figure.CUBES, 1);
        int period = match.skill() <= 2 ? 2 : 1;
        List<Thing> spots = doom.things().stream()
                .filter(thing -> thing.type() == Types.SPAWN_SPOT)
                .toList();
        if (spots.isEmpty() || turn % period != 0 || match.has(DoomOptions.NO_MONSTERS) || !population.maySpawn()) {
            return;
        }
        Thing spot = spots.get(turn / period % spots.size());
        Thing cube = actors.missiles().fireAt(spawner, spot, Types.SPAWN_CUBE, 0, 0);
        cube.mind().setTracer(spot);
        population.setFriend(cube, spawner.has(Flags.FRIEND));
        voices.roar(spawner, Sounds.BRAIN_SPIT);
    }

    /** Hatches a cube that has reached or passed its spot. */
    void fly(Thing cube) {
        Thing spot = cube.mind().tracer();
        if (spot == null || isAhead(cube, spot)) {
            return;
        }
        actors.emitter().effect(Types.SPAWN_FIRE, spot.x(), spot.y(), spot.z());
        actors.emitter().soundAt(spot.x(), spot.y(), Sounds.TELEPORT);
        Thing monster = population.spawn(drawHatchling(), spot.x(), spot.y(), spot.z());
        population.setFriend(monster, cube.has(Flags.FRIEND));
        actors.motion().teleport(monster, spot.x(), spot.y());
        population.remove(cube);
        if (ai.findPrey(monster)) {
            population.animator().jump(monster, monster.def().walkFrame());
        }
    }

    private static boolean isAhead(Thing cube, Thing spot) {
        long dx = ((long) spot.x() - cube.x()) >> Fixed.BITS;
        long dy = ((long) spot.y() - cube.y()) >> Fixed.BITS;
        return dx * cube.momentumX() + dy * cube.momentumY() > 0;
    }

    private int drawHatchling() {
        int roll = dice.roll();
        int index = 0;
        for (; roll >= HATCHLINGS.get(index).weight(); index++) {
            roll -= HATCHLINGS.get(index).weight();
        }
        return HATCHLINGS.get(index).type();
    }

    /** A wall of explosions to the south, where the boss's face is. */
    void scream(Thing brain) {
        for (int offset = -196; offset < 320; offset += 8) {
            burst(brain.x() + Fixed.of(offset), brain.y() - Fixed.of(320));
        }
        voices.roar(brain, Sounds.BRAIN_DEATH);
    }

    /** Each explosion sets off another nearby. */
    void chain(Thing explosion) {
        burst(explosion.x() + dice.spread() * (Fixed.ONE / 32), explosion.y());
    }

    private void burst(int x, int y) {
        if (!population.maySpawn()) {
            return;
        }
        Thing explosion = population.spawn(Types.ROCKET, x, y, Fixed.of(2 * dice.roll()));
        explosion.setFlag(Flags.MISSILE, false);
        population.animator().show(explosion, BURST_FRAME);
        population.animator().hasten(explosion, dice.below(8));
    }
}
