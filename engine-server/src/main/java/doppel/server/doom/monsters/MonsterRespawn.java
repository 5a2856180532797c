package doppel.server.doom.monsters;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.AiState;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.Population;
import doppel.server.doom.specials.Motion;

/** Respawning monsters: one that the map placed comes back to its first spot some time after it died. */
public final class MonsterRespawn {
    private static final int MIN_DEAD_TICS = 12 * Definitions.TICS_PER_SECOND;
    private static final int TICS_BETWEEN_CHANCES = 32;
    private static final int CHANCE = 5;
    private static final int DAZED_STEPS = 18;

    private final DoomWorld doom;
    private final Dice dice;
    private final Motion motion;
    private final Population population;
    private final EventEmitter emitter;

    public MonsterRespawn(Actors actors) {
        this.doom = actors.doom();
        this.dice = doom.dice();
        this.motion = actors.motion();
        this.population = actors.population();
        this.emitter = actors.emitter();
    }

    public void died(Thing monster) {
        boolean respawns = doom.match().isNightmare() || doom.match().has(DoomOptions.RESPAWNING_MONSTERS);
        if (respawns && monster.has(Flags.COUNTKILL) && monster.mind().is(Mood.PLACED)) {
            population.setDeadline(monster, doom.tic() + MIN_DEAD_TICS);
        }
    }

    /** Gives a corpse whose deadline has come its chance, and another deadline if that fails. */
    public void attempt(Thing corpse) {
        AiState mind = corpse.mind();
        if (dice.roll() >= CHANCE || !motion.fits(corpse, mind.homeX(), mind.homeY())) {
            population.setDeadline(corpse, doom.tic() + TICS_BETWEEN_CHANCES);
            return;
        }
        emitter.fog(corpse.x(), corpse.y(), corpse.floorZ(), Reference.NONE);
        Thing monster = population.place(corpse.type(), mind.homeX(), mind.homeY(), mind.homeAngle());
        monster.setFlag(Flags.AMBUSH, corpse.has(Flags.AMBUSH));
        population.setFriend(monster, corpse.has(Flags.FRIEND));
        monster.mind().setHesitation(DAZED_STEPS);
        emitter.fog(monster.x(), monster.y(), monster.z(), Reference.NONE);
        population.remove(corpse);
    }
}
