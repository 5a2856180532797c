package doppel.server.doom;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Aim;
import doppel.server.doom.actors.Announcer;
import doppel.server.doom.actors.Blasts;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.Damage;
import doppel.server.doom.actors.Deaths;
import doppel.server.doom.actors.Drift;
import doppel.server.doom.actors.Hitscan;
import doppel.server.doom.actors.Missiles;
import doppel.server.doom.actors.Noise;
import doppel.server.doom.actors.Population;
import doppel.server.doom.actors.Rewind;
import doppel.server.doom.items.Items;
import doppel.server.doom.items.Supplies;
import doppel.server.doom.modes.Attendance;
import doppel.server.doom.modes.Flow;
import doppel.server.doom.modes.Itinerary;
import doppel.server.doom.modes.Lives;
import doppel.server.doom.modes.Scoring;
import doppel.server.doom.monsters.Behaviours;
import doppel.server.doom.monsters.Revival;
import doppel.server.doom.specials.Motion;
import doppel.server.doom.specials.Specials;
import doppel.server.doom.weapons.Pose;
import doppel.server.doom.weapons.Weapons;
import doppel.server.game.Stage;
import org.jspecify.annotations.Nullable;

/** Builds the rules of one world and connects them. It holds no rule of its own beyond who is told what. */
final class Subsystems {
    final Actors actors;
    final Rewind rewind;
    final Drift drift;
    final Pose pose;
    final Weapons weapons;
    final Supplies supplies;
    final Items items;
    final Lives lives;
    final Attendance attendance;
    final Flow flow;

    private final DoomWorld doom;
    private final Scoring scoring;
    private final Revival revival;

    Subsystems(DoomWorld doom, Itinerary itinerary, Stage stage) {
        this.doom = doom;
        Announcer announcer = new Announcer(stage, doom.definitions());
        Space space = new Space(doom);
        flow = new Flow(doom, itinerary, stage);
        scoring = new Scoring(doom, announcer);
        rewind = new Rewind(doom);
        supplies = new Supplies(doom);

        // The map hurts things, and things that are hurt move through the map, so one end is connected late.
        MapEffects effects = new MapEffects(doom, announcer, flow);
        Specials specials = new Specials(doom, space, effects);
        Motion motion = specials.motion();
        Population population = new Population(doom, motion);
        Deaths deaths = new Deaths(doom.dice(), population, this::killed);
        Damage damage = new Damage(doom, population, deaths);
        effects.connect(population, damage, deaths);

        Missiles missiles = new Missiles(doom, motion, population, damage, announcer);
        actors = new Actors(
                doom,
                space,
                specials,
                announcer,
                population,
                damage,
                new Aim(space, rewind, damage),
                new Hitscan(doom, space, specials, rewind, damage, announcer),
                missiles,
                new Blasts(doom, space, damage),
                new Noise(doom));
        items = new Items(doom, supplies, population, announcer);
        drift = new Drift(doom, motion, population, missiles, damage, this::collect);
        revival = new Revival(doom, motion, population, announcer);
        pose = new Pose(doom, population.animator());
        weapons = new Weapons(actors, pose);
        lives = new Lives(actors, weapons, supplies, items);
        attendance = new Attendance(doom, motion, population, lives);
        Behaviours.install(actors, () -> flow.exit(false));
    }

    /** Gives the pickups that the last move of a body or a doll touched to its player. */
    void collect(Thing body) {
        Player player = actors.damage().playerHurtThrough(body);
        if (player != null) {
            items.collect(player, actors.motion().touched());
        }
    }

    /** Deals with a thing whose deadline has come. */
    void expired(Thing thing) {
        if (thing.type() == Types.PLAYER) {
            actors.population().remove(thing);
        } else if (thing.has(Flags.CORPSE)) {
            revival.attempt(thing);
        } else {
            items.restock(thing);
        }
    }

    private void killed(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause) {
        Player player = doom.playerOf(victim);
        if (player != null) {
            scoring.playerKilled(player, inflictor, source, cause);
            lives.die(player, victim);
        } else if (victim.has(Flags.COUNTKILL)) {
            scoring.monsterKilled(source);
            revival.died(victim);
        }
    }
}
