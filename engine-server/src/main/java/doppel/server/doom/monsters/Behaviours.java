package doppel.server.doom.monsters;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Animator;
import doppel.server.doom.actors.Blasts;
import doppel.server.doom.monsters.Attacks.Blow;

/** Says what each action of a thing's frame does. The figures of every monster's attack are here. */
public final class Behaviours {
    private static final Blow IMP_CLAW = new Blow(8, 3, Sounds.CLAW);
    private static final Blow DEMON_BITE = new Blow(10, 4, Sounds.NONE);
    private static final Blow CACODEMON_BITE = new Blow(6, 10, Sounds.NONE);
    private static final Blow BARON_CLAW = new Blow(8, 10, Sounds.CLAW);
    private static final Blow REVENANT_PUNCH = new Blow(10, 6, Sounds.REVENANT_PUNCH);
    private static final int MANCUBUS_SPREAD = Angles.DEGREES_90 / 8;

    private final Actors actors;
    private final Animator frames;
    private final MonsterSenses senses;
    private final Voices voices;
    private final MonsterAi ai;
    private final Attacks attacks;

    private Behaviours(Actors actors) {
        this.actors = actors;
        DoomWorld doom = actors.doom();
        frames = actors.animator();
        senses = new MonsterSenses(doom, actors.space(), actors.population());
        voices = new Voices(doom.dice(), actors.emitter());
        ai = new MonsterAi(actors, senses, new MonsterMovement(actors), voices);
        attacks = new Attacks(actors, ai, senses);
    }

    /** @param exit ends the map */
    public static void install(Actors actors, Runnable exit) {
        Behaviours behaviours = new Behaviours(actors);
        behaviours.hunting();
        behaviours.suffering();
        behaviours.attacking();
        behaviours.conjuring();
        behaviours.bosses(exit);
        behaviours.mbfActions();
        behaviours.mbf21Attacks();
        behaviours.mbf21Actions();
    }

    private void hunting() {
        frames.on(Action.LOOK, ai::look);
        frames.on(Action.CHASE, ai::chase);
        frames.on(Action.FACE_TARGET, ai::face);
        frames.on(Action.HOOF, monster -> stomp(monster, Sounds.HOOF));
        frames.on(Action.METAL, monster -> stomp(monster, Sounds.METAL_STEP));
        frames.on(Action.BABY_METAL, monster -> stomp(monster, Sounds.ARACHNOTRON_STEP));
    }

    private void stomp(Thing monster, int sound) {
        voices.say(monster, sound);
        ai.chase(monster);
    }

    private void suffering() {
        frames.on(Action.PAIN, thing -> voices.say(thing, thing.def().painSound()));
        frames.on(Action.SCREAM, voices::scream);
        frames.on(Action.XSCREAM, thing -> voices.say(thing, Sounds.GIBS));
        frames.on(Action.PLAYER_SCREAM, voices::screamAsPlayer);
        frames.on(Action.FALL, thing -> thing.setFlag(Flags.SOLID, false));
    }

    private void attacking() {
        frames.on(Action.POS_ATTACK, monster -> attacks.shoot(monster, 1, Sounds.PISTOL));
        frames.on(Action.SPOS_ATTACK, monster -> attacks.shoot(monster, 3, Sounds.SHOTGUN));
        frames.on(Action.CPOS_ATTACK, monster -> attacks.shoot(monster, 1, Sounds.SHOTGUN));
        frames.on(Action.CPOS_REFIRE, monster -> ai.keepFiring(monster, 40));
        frames.on(Action.SPID_REFIRE, monster -> ai.keepFiring(monster, 10));
        frames.on(Action.SARG_ATTACK, monster -> attacks.strike(monster, DEMON_BITE));
        frames.on(Action.TROOP_ATTACK, monster -> attacks.strikeOrThrow(monster, IMP_CLAW, Types.IMP_FIREBALL));
        frames.on(Action.BRUIS_ATTACK, monster -> attacks.strikeOrThrow(monster, BARON_CLAW, Types.BARON_FIREBALL));
        frames.on(
                Action.HEAD_ATTACK,
                monster -> attacks.strikeOrThrow(monster, CACODEMON_BITE, Types.CACODEMON_FIREBALL));
        frames.on(Action.BSPI_ATTACK, monster -> attacks.launch(monster, Types.ARACHNOTRON_PLASMA, 0));
        frames.on(Action.CYBER_ATTACK, monster -> attacks.launch(monster, Types.ROCKET, 0));
        frames.on(Action.SKEL_WHOOSH, monster -> attacks.windUp(monster, Sounds.REVENANT_SWING));
        frames.on(Action.SKEL_FIST, monster -> attacks.strike(monster, REVENANT_PUNCH));
        frames.on(Action.SKEL_MISSILE, attacks::launchHoming);
        frames.on(Action.TRACER, attacks::home);
        frames.on(Action.FAT_RAISE, monster -> attacks.windUp(monster, Sounds.MANCUBUS_ATTACK));
        frames.on(Action.FAT_ATTACK1, monster -> volley(monster, 0, MANCUBUS_SPREAD));
        frames.on(Action.FAT_ATTACK2, monster -> volley(monster, 0, -2 * MANCUBUS_SPREAD));
        frames.on(Action.FAT_ATTACK3, monster -> volley(monster, -MANCUBUS_SPREAD / 2, MANCUBUS_SPREAD / 2));
    }

    private void volley(Thing mancubus, int firstTurn, int secondTurn) {
        attacks.launch(mancubus, Types.MANCUBUS_FIREBALL, firstTurn);
        attacks.launch(mancubus, Types.MANCUBUS_FIREBALL, secondTurn);
    }

    private void conjuring() {
        Souls souls = new Souls(actors, ai);
        frames.on(Action.SKULL_ATTACK, souls::charge);
        frames.on(Action.PAIN_ATTACK, souls::spit);
        frames.on(Action.PAIN_DIE, souls::burst);

        ArchVile viles = new ArchVile(actors, ai, senses);
        frames.on(Action.VILE_CHASE, viles::chase);
        frames.onFrame(Action.HEAL_CHASE, (healer, frame) -> viles.chase(healer, frame.arg(0), frame.arg(1)));
        frames.on(Action.VILE_START, vile -> voices.say(vile, Sounds.VILE_ATTACK));
        frames.on(Action.VILE_TARGET, viles::kindle);
        frames.on(Action.VILE_ATTACK, viles::blast);
        frames.on(Action.START_FIRE, fire -> viles.follow(fire, Sounds.FLAME_START));
        frames.on(Action.FIRE_CRACKLE, fire -> viles.follow(fire, Sounds.FLAME));
        frames.on(Action.FIRE, fire -> viles.follow(fire, Sounds.NONE));
    }

    private void bosses(Runnable exit) {
        Bosses bosses = new Bosses(actors.doom(), actors.specials(), senses);
        frames.on(Action.BOSS_DEATH, bosses::died);
        frames.on(Action.KEEN_DIE, bosses::keenDied);

        BossBrain brain = new BossBrain(actors, ai, voices);
        frames.on(Action.BRAIN_AWAKE, spawner -> voices.roar(spawner, Sounds.BRAIN_AWAKE));
        frames.on(Action.BRAIN_SPIT, brain::spit);
        frames.on(Action.SPAWN_FLY, brain::fly);
        frames.on(Action.SPAWN_SOUND, cube -> {
            voices.say(cube, Sounds.CUBE);
            brain.fly(cube);
        });
        frames.on(Action.BRAIN_PAIN, thing -> voices.roar(thing, Sounds.BRAIN_PAIN));
        frames.on(Action.BRAIN_SCREAM, brain::scream);
        frames.on(Action.BRAIN_EXPLODE, brain::chain);
        frames.on(Action.BRAIN_DIE, thing -> exit.run());
    }

    private void mbfActions() {
        MbfActions mbf = new MbfActions(actors);
        frames.on(Action.EXPLODE, thing -> mbf.explode(thing, Blasts.ROCKET_DAMAGE));
        frames.on(Action.DETONATE, thing -> mbf.explode(thing, thing.def().damage()));
        frames.on(Action.DIE, thing -> actors.damage().strike(thing, null, null, thing.health()));
        frames.on(Action.STOP, thing -> {
            thing.setMomentum(0, 0, 0);
            actors.missiles().relaunch(thing);
        });
        frames.on(Action.BETA_SKULL_ATTACK, attacks::stare);
        frames.onFrame(Action.MUSHROOM, mbf::mushroom);
        frames.onFrame(Action.SPAWN, mbf::spawn);
        frames.onFrame(Action.TURN, (thing, frame) -> thing.setAngle(thing.angle() + Angles.ofDegrees(frame.first())));
        frames.onFrame(Action.FACE, (thing, frame) -> thing.setAngle(Angles.ofDegrees(frame.first())));
        frames.onFrame(
                Action.SCRATCH, (thing, frame) -> attacks.strike(thing, new Blow(1, frame.first(), frame.second())));
        frames.onFrame(Action.PLAY_SOUND, mbf::playSound);
        frames.onFrame(Action.RANDOM_JUMP, mbf::jumpByChance);
        frames.onFrame(Action.LINE_EFFECT, (thing, frame) -> actors.specials().trigger(frame.first(), frame.second()));
    }

    private void mbf21Attacks() {
        frames.onFrame(Action.MONSTER_PROJECTILE, attacks::project);
        frames.onFrame(Action.MONSTER_BULLET_ATTACK, attacks::shoot);
        frames.onFrame(
                Action.MONSTER_MELEE_ATTACK,
                (thing, frame) ->
                        attacks.strike(thing, new Blow(frame.arg(1), frame.arg(0), frame.arg(2), frame.arg(3))));
        Seekers seekers = new Seekers(actors);
        frames.onFrame(Action.SEEK_TRACER, seekers::seek);
        frames.onFrame(Action.FIND_TRACER, seekers::find);
        frames.on(Action.CLEAR_TRACER, thing -> thing.mind().setTracer(null));
    }

    private void mbf21Actions() {
        Mbf21Actions mbf21 = new Mbf21Actions(actors);
        frames.onFrame(Action.SPAWN_OBJECT, mbf21::spawn);
        frames.onFrame(Action.RADIUS_DAMAGE, mbf21::explode);
        frames.on(Action.NOISE_ALERT, mbf21::alert);
        frames.onFrame(Action.ADD_FLAGS, mbf21::addFlags);
        frames.onFrame(Action.REMOVE_FLAGS, mbf21::removeFlags);
        frames.onFrame(Action.JUMP_IF_FLAGS_SET, mbf21::jumpIfFlagsSet);
        frames.onFrame(Action.JUMP_IF_HEALTH_BELOW, mbf21::jumpIfHealthBelow);
        frames.onFrame(
                Action.JUMP_IF_TARGET_IN_SIGHT,
                (it, frame) -> mbf21.jumpIfInSight(it, it.mind().target(), frame));
        frames.onFrame(
                Action.JUMP_IF_TRACER_IN_SIGHT,
                (it, frame) -> mbf21.jumpIfInSight(it, it.mind().tracer(), frame));
        frames.onFrame(
                Action.JUMP_IF_TARGET_CLOSER,
                (it, frame) -> mbf21.jumpIfCloser(it, it.mind().target(), frame));
        frames.onFrame(
                Action.JUMP_IF_TRACER_CLOSER,
                (it, frame) -> mbf21.jumpIfCloser(it, it.mind().tracer(), frame));
    }
}
