package doppel.server.doom.monsters;

import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.EventEmitter;

/** The cries of things. Zombies and imps have several voices, and the two great bosses are heard everywhere. */
final class Voices {
    private static final int MUTTER_CHANCE = 3;

    /** A player who dies with less health than this screams louder. */
    private static final int VIOLENT_DEATH = -50;

    private final Dice dice;
    private final EventEmitter emitter;

    Voices(Dice dice, EventEmitter emitter) {
        this.dice = dice;
        this.emitter = emitter;
    }

    void say(Thing thing, int sound) {
        emitter.sound(thing, sound);
    }

    void roar(Thing thing, int sound) {
        emitter.sound(thing, sound, Channel.EVERYWHERE);
    }

    void alert(Thing monster) {
        cry(monster, varied(monster.def().alertSound(), Sounds.ZOMBIE_ALERT, Sounds.IMP_ALERT));
    }

    void scream(Thing thing) {
        cry(thing, varied(thing.def().deathSound(), Sounds.ZOMBIE_DEATH, Sounds.IMP_DEATH));
    }

    void screamAsPlayer(Thing body) {
        say(body, body.health() < VIOLENT_DEATH ? Sounds.PLAYER_VIOLENT_DEATH : Sounds.PLAYER_DEATH);
    }

    void mutter(Thing monster) {
        if (dice.roll() < MUTTER_CHANCE) {
            say(monster, monster.def().activeSound());
        }
    }

    private void cry(Thing thing, int sound) {
        boolean huge = thing.hasMbf21(Mbf21Flags.BOSS | Mbf21Flags.FULLVOLSOUNDS);
        emitter.sound(thing, sound, huge ? Channel.EVERYWHERE : Channel.VOICE);
    }

    private int varied(int sound, int firstOfThree, int firstOfTwo) {
        if (sound >= firstOfThree && sound < firstOfThree + 3) {
            return firstOfThree + dice.below(3);
        }
        return sound == firstOfTwo || sound == firstOfTwo + 1 ? firstOfTwo + dice.below(2) : sound;
    }
}
