package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Aim;
import doppel.server.doom.actors.Animator;
import doppel.server.doom.actors.Bearings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The mind that all monsters share: wait for a player, close in, and choose the moment to attack. */
final class MonsterAi {
    private final boolean fast;
    private final Dice dice;
    private final Animator animator;
    private final Aim aim;
    private final MonsterSenses senses;
    private final MonsterMovement movement;
    private final Voices voices;

    MonsterAi(Actors actors, MonsterSenses senses, MonsterMovement movement, Voices voices) {
        DoomWorld doom = actors.doom();
        this.fast = doom.match().hasFastMonsters();
        this.dice = doom.dice();
        this.animator = actors.animator();
        this.aim = actors.aim();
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
        boolean wakes = heard != null && !monster.has(Flags.AMBUSH);
        Thing prey = monster.has(Flags.FRIEND)
                ? choose(monster, false)
                : wakes ? heard : senses.spot(monster, heard != null);
        if (prey != null) {
            monster.mind().setTarget(prey);
            voices.alert(monster);
            animator.jump(monster, monster.def().walkFrame());
        }
    }

    void chase(Thing monster) {
        Thing target = monster.mind().target();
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

    /** A friend that sees no enemy goes to a player. */
    private @Nullable Thing choose(Thing monster, boolean allAround) {
        Thing prey = senses.spot(monster, allAround);
        return prey == null && monster.has(Flags.FRIEND) ? senses.leaderOf(monster) : prey;
    }

    /** Looks all around for someone to hunt. */
    boolean findPrey(Thing monster) {
        Thing prey = choose(monster, true);
        if (prey != null) {
            monster.mind().setTarget(prey);
        }
        return prey != null;
    }

    private boolean attack(Thing monster, Thing target) {
        ThingDef def = monster.def();
        if (def.meleeFrame() != 0 && senses.isInReach(monster, target, 0)) {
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

    /** A friend answers a hurt from its own side with one shot, and fires no other at it or through it. */
    private boolean wantsToShoot(Thing monster, Thing target) {
        return monster.mind().is(Mood.PROVOKED)
                || (monster.mind().hesitation() == 0
                        && !MonsterSenses.areFriends(monster, target)
                        && AttackChance.shoots(monster, target, dice)
                        && !wouldHitFriend(monster, target));
    }

    private boolean wouldHitFriend(Thing monster, Thing target) {
        if (!monster.has(Flags.FRIEND)) {
            return false;
        }
        aim.search(monster, Bearings.angle(monster, target), Fixed.saturate(Bearings.roughDistance(monster, target)));
        Thing first = aim.target();
        return first != null && first.isFriend();
    }

    private void advance(Thing monster, Thing target) {
        boolean endOfLeg = monster.mind().steps() <= 0;
        if (endOfLeg && looksElsewhere(monster, target)) {
            findPrey(monster);
        }
        monster.mind().setSteps(Math.max(-1, monster.mind().steps() - 1));
        if (endOfLeg || !movement.step(monster)) {
            movement.headFor(monster, Objects.requireNonNullElse(monster.mind().target(), target));
        }
        voices.mutter(monster);
    }

    /** Among several players, one who is out of sight is given up for one who is not. A friend keeps an eye out for enemies. */
    private boolean looksElsewhere(Thing monster, Thing target) {
        if (MonsterSenses.areFriends(monster, target)) {
            return !monster.mind().is(Mood.PROVOKED) || monster.def().attackFrame() == 0;
        }
        return monster.mind().grudge() == 0
                && (senses.playerCount() > 1 || monster.has(Flags.FRIEND) || target.has(Flags.FRIEND))
                && !senses.sees(monster, target);
    }

    /** Turns to the target, which it returns; aslant if that is hard to see. */
    @Nullable
    Thing face(Thing monster) {
        Thing target = monster.mind().target();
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
                && (target == null
                        || !target.has(Flags.SHOOTABLE)
                        || MonsterSenses.areFriends(monster, target)
                        || wouldHitFriend(monster, target)
                        || !senses.sees(monster, target))) {
            animator.jump(monster, monster.def().walkFrame());
        }
    }
}
