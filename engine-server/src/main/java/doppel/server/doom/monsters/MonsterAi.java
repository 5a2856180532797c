package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Animator;
import doppel.server.doom.actors.Bearings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The mind that all monsters share: wait for a player, close in, and choose the moment to attack. */
final class MonsterAi {
    private final boolean fast;
    private final Dice dice;
    private final Animator animator;
    private final MonsterSenses senses;
    private final MonsterMovement movement;
    private final Voices voices;

    MonsterAi(DoomWorld doom, Animator animator, MonsterSenses senses, MonsterMovement movement, Voices voices) {
        this.fast = doom.match().hasFastMonsters();
        this.dice = doom.dice();
        this.animator = animator;
        this.senses = senses;
        this.movement = movement;
        this.voices = voices;
    }

    /** A noise wakes a monster, or makes one in ambush look behind it too. */
    void look(Thing monster) {
        monster.mind().setGrudge(0);
        if (senses.playerCount() == 0) {
            return;
        }
        Thing heard = senses.heardBy(monster);
        Thing prey = heard != null && !monster.has(Flags.AMBUSH) ? heard : senses.spot(monster, heard != null);
        if (prey != null) {
            monster.mind().setTarget(prey);
            voices.alert(monster);
            animator.jump(monster, monster.def().walkFrame());
        }
    }

    void chase(Thing monster) {
        Thing target = senses.targetOf(monster);
        boolean hasPrey = target != null && target.has(Flags.SHOOTABLE);
        monster.mind().setHesitation(Math.max(0, monster.mind().hesitation() - 1));
        monster.mind().setGrudge(hasPrey ? Math.max(0, monster.mind().grudge() - 1) : 0);
        MonsterMovement.turn(monster);
        if (target == null || !hasPrey) {
            if (!findPrey(monster)) {
                monster.mind().setTarget(null);
                animator.jump(monster, monster.def().spawnFrame());
            }
        } else if (monster.mind().is(Mood.SPENT)) {
            monster.mind().setMood(Mood.SPENT, false);
            if (!fast) {
                movement.headFor(monster, target);
            }
        } else if (!attack(monster, target)) {
            advance(monster, target);
        }
    }

    /** Looks all around for a player to hunt. */
    boolean findPrey(Thing monster) {
        Thing prey = senses.spot(monster, true);
        if (prey != null) {
            monster.mind().setTarget(prey);
        }
        return prey != null;
    }

    private boolean attack(Thing monster, Thing target) {
        ThingDef def = monster.def();
        if (def.meleeFrame() != 0 && senses.isInReach(monster, target)) {
            voices.say(monster, def.attackSound());
            animator.jump(monster, def.meleeFrame());
            return true;
        }
        boolean mayStop = monster.mind().steps() == 0 || fast;
        if (def.attackFrame() != 0 && mayStop && wantsToShoot(monster, target) && senses.sees(monster, target)) {
            monster.mind().setMood(Mood.PROVOKED, false);
            monster.mind().setMood(Mood.SPENT, true);
            animator.jump(monster, def.attackFrame());
            return true;
        }
        return false;
    }

    private boolean wantsToShoot(Thing monster, Thing target) {
        return monster.mind().is(Mood.PROVOKED)
                || (monster.mind().hesitation() == 0
                        && AttackChance.of(monster.type()).shoots(monster, target, dice));
    }

    private void advance(Thing monster, Thing target) {
        boolean endOfLeg = monster.mind().steps() <= 0;
        // Among several players, one who is out of sight is given up for one who is not.
        if (endOfLeg && monster.mind().grudge() == 0 && senses.playerCount() > 1 && !senses.sees(monster, target)) {
            findPrey(monster);
        }
        monster.mind().setSteps(Math.max(-1, monster.mind().steps() - 1));
        if (endOfLeg || !movement.step(monster)) {
            movement.headFor(monster, Objects.requireNonNullElse(senses.targetOf(monster), target));
        }
        voices.mutter(monster);
    }

    /** Turns to the target, which it returns; aslant if that is hard to see. */
    @Nullable
    Thing face(Thing monster) {
        Thing target = senses.targetOf(monster);
        if (target != null) {
            int error = target.has(Flags.SHADOW) ? dice.spread() << 21 : 0;
            monster.setFlag(Flags.AMBUSH, false);
            // Doom's sines have 13 bits of angle, so finer ones would only cost bytes.
            monster.setAngle((Bearings.angle(monster, target) + error) & -(1 << 19));
        }
        return target;
    }

    /** Ends a burst once the target is dead or hidden, except for a chance out of 256 of firing on regardless. */
    void keepFiring(Thing monster, int blindChance) {
        Thing target = face(monster);
        if (dice.roll() >= blindChance
                && (target == null || !target.has(Flags.SHOOTABLE) || !senses.sees(monster, target))) {
            animator.jump(monster, monster.def().walkFrame());
        }
    }
}
