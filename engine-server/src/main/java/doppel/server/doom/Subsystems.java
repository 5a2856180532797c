package doppel.server.doom;

import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.Space;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Aim;
import doppel.server.doom.actors.Blasts;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.Damage;
import doppel.server.doom.actors.Deaths;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.Hitscan;
import doppel.server.doom.actors.LineOfFire;
import doppel.server.doom.actors.Missiles;
import doppel.server.doom.actors.NoiseAlert;
import doppel.server.doom.actors.Population;
import doppel.server.doom.actors.Rewind;
import doppel.server.doom.actors.ThingMovement;
import doppel.server.doom.cheats.Cheats;
import doppel.server.doom.items.Inventory;
import doppel.server.doom.items.Items;
import doppel.server.doom.match.FlagRules;
import doppel.server.doom.match.Following;
import doppel.server.doom.match.JoinsAndLeaves;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.match.MapOrder;
import doppel.server.doom.match.MatchClock;
import doppel.server.doom.match.MatchReport;
import doppel.server.doom.match.OptionChanges;
import doppel.server.doom.match.PlayQueue;
import doppel.server.doom.match.PlayerChoices;
import doppel.server.doom.match.PlayerLives;
import doppel.server.doom.match.Requests;
import doppel.server.doom.match.Scoring;
import doppel.server.doom.match.SoloPlay;
import doppel.server.doom.monsters.Behaviours;
import doppel.server.doom.monsters.MonsterRespawn;
import doppel.server.doom.plugins.Hooks;
import doppel.server.doom.plugins.Plugins;
import doppel.server.doom.plugins.Referee;
import doppel.server.doom.specials.Motion;
import doppel.server.doom.specials.Specials;
import doppel.server.doom.votes.Proposals;
import doppel.server.doom.votes.Voting;
import doppel.server.doom.weapons.BodyAnimation;
import doppel.server.doom.weapons.WeaponEffects;
import doppel.server.game.Stage;
import org.jspecify.annotations.Nullable;

/** Builds the rules of one world and connects them. It holds no rule of its own beyond who is told what. */
final class Subsystems {
    final Referee referee;
    final Actors actors;
    final Rewind rewind;
    final ThingMovement thingMovement;
    final BodyAnimation bodyAnimation;
    final WeaponCycle weapons;
    final Inventory inventory;
    final Items items;
    final PlayerLives lives;
    final JoinsAndLeaves joins;
    final MapFlow flow;
    final SoloPlay solo;
    final MatchClock clock;
    final PlayQueue queue;
    final Requests requests;
    final PlayerChoices choices;
    final Following following;
    final OptionChanges options;
    final Proposals proposals;
    final Voting voting;
    final Hooks hooks;
    final MatchReport report;
    final Cheats cheats;

    private final DoomWorld doom;
    private final FlagRules flags;
    private final Scoring scoring;
    private final MonsterRespawn respawn;

    Subsystems(DoomWorld doom, Plugins plugins, Content content, MapOrder mapOrder, Stage stage) {
        this.doom = doom;
        hooks = new Hooks(doom, plugins, stage);
        referee = hooks.referee();
        flags = new FlagRules(doom, referee, stage);
        EventEmitter emitter = new EventEmitter(stage, doom.definitions());
        Space space = new Space(doom);
        flow = new MapFlow(doom, referee, mapOrder, stage);
        solo = new SoloPlay(doom, emitter, stage);
        scoring = new Scoring(doom, emitter);
        rewind = new Rewind(doom);
        inventory = new Inventory(doom);

        // The map hurts things, and things that are hurt move through the map, so one end is connected late.
        MapEffects effects = new MapEffects(doom, emitter, flow);
        Specials specials = new Specials(doom, space, effects);
        Motion motion = specials.motion();
        Population population = new Population(doom, motion, stage::log);
        Deaths deaths = new Deaths(doom, population, this::killed);
        Damage damage = new Damage(doom, population, deaths);
        effects.connect(population, damage, deaths);

        Missiles missiles = new Missiles(doom, motion, population, damage, emitter);
        actors = new Actors(
                doom,
                space,
                specials,
                emitter,
                population,
                damage,
                new Aim(space, rewind, damage),
                new Hitscan(doom, new LineOfFire(space, rewind, damage), specials, population, damage, emitter),
                missiles,
                new Blasts(doom, space, damage),
                new NoiseAlert(doom));
        items = new Items(doom, referee, inventory, population, emitter);
        thingMovement = new ThingMovement(actors, this::collect);
        respawn = new MonsterRespawn(actors);
        bodyAnimation = new BodyAnimation(doom, population.animator());
        weapons = new WeaponCycle(doom.definitions(), doom::tic, new WeaponEffects(actors, bodyAnimation));
        lives = new PlayerLives(actors, referee, weapons, inventory, items);
        joins = new JoinsAndLeaves(doom, referee, flags, motion, population, lives);
        clock = new MatchClock(doom, referee, flags, flow, stage);
        queue = new PlayQueue(doom, referee, joins, lives, stage);
        requests = new Requests(doom, stage);
        requests.on(PlayerRequest.READY, (player, answer) -> clock.setReady(player, !answer.equals("off")));
        choices = new PlayerChoices(doom, joins, requests);
        following = new Following(doom, requests, stage);
        options = new OptionChanges(doom, content, plugins.modes(), flow);
        proposals = new Proposals(doom, options, flow, joins, stage);
        voting = new Voting(doom, proposals, stage);
        report = new MatchReport(doom, stage);
        hooks.connect(new Hooks.Parts(weapons, population, flow::end));
        damage.filterWith(hooks::damage);
        items.onTaken(hooks::pickedUp);
        lives.onSpawn(hooks::spawned);
        flow.onFinish(() -> MatchResult.of(doom).ifPresent(result -> {
            report.finished(result);
            hooks.ended(result);
        }));
        cheats = new Cheats(doom, inventory, mapOrder, stage, requests);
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
            respawn.attempt(thing);
        } else {
            items.restock(thing);
        }
    }

    private void killed(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, Cause cause) {
        Player player = doom.playerOf(victim);
        if (player != null) {
            flags.dropFlagOf(player);
            scoring.playerKilled(player, inflictor, source, cause);
            lives.die(player);
            hooks.died(player, source);
        } else if (victim.has(Flags.COUNTKILL)) {
            if (!victim.has(Flags.FRIEND)) {
                scoring.monsterKilled(source);
            }
            respawn.died(victim);
        }
    }
}
